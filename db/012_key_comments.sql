-- What follows a pasted public key on its line, by which its owner knows it.

ALTER TABLE ssh_keys ADD COLUMN comment TEXT NOT NULL DEFAULT '';
