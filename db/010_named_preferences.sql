-- Preferences by name, so that a new one needs no migration. Only what differs from the usual is kept.

ALTER TABLE characters ADD COLUMN preferences TEXT NOT NULL DEFAULT '{}'; -- JSON: {"view": "iso"}

-- Patching an empty object drops the nulls.
UPDATE characters SET preferences = json_patch('{}', json_object(
    'view', CASE view WHEN 1 THEN 'iso' END,
    'zoom', nullif(zoom, 0),
    'animation', CASE animation WHEN 1 THEN 'reduced' WHEN 2 THEN 'off' END,
    'camera', CASE easing WHEN 0 THEN 'jump' END,
    'sound', CASE sound WHEN 0 THEN 'off' END,
    'volume', nullif(volume, 70),
    'mouse', CASE mouse WHEN 0 THEN 'off' END));

ALTER TABLE characters DROP COLUMN view;
ALTER TABLE characters DROP COLUMN zoom;
ALTER TABLE characters DROP COLUMN animation;
ALTER TABLE characters DROP COLUMN easing;
ALTER TABLE characters DROP COLUMN sound;
ALTER TABLE characters DROP COLUMN volume;
ALTER TABLE characters DROP COLUMN mouse;

-- The keys that a player has changed, as view/keymap.h writes them: "west=h weapons=a".
CREATE TABLE keymaps (
    account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    keys       TEXT NOT NULL
) STRICT;
