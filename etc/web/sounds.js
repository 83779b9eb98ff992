// Plays the cues that the game sends. It has applied the player's volume and switch already.

const LATE_MS = 500; // a cue that took longer to load is of no use any more

export class Sounds {
  /** @type {AudioContext | undefined} */
  #audio;
  /** @type {Map<string, Promise<AudioBuffer>>} */
  #loaded = new Map();
  /** @type {Set<AudioBufferSourceNode>} */
  #playing = new Set();

  // A browser lets a page make a sound only after its user has touched it.
  constructor() {
    for (const gesture of ["keydown", "click", "touchend"]) {
      addEventListener(gesture, () => void (this.#audio ??= new AudioContext()).resume(), true);
    }
  }

  /** @param {{name: string, volume?: number}} cue */
  async play({ name, volume = 50 }) {
    const audio = this.#audio;
    const asked = performance.now();
    const buffer = audio && (await this.#load(audio, name).catch(() => this.#loaded.delete(name)));
    if (!(buffer instanceof AudioBuffer) || audio?.state !== "running") {
      return;
    }
    if (performance.now() - asked <= LATE_MS) {
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(new GainNode(audio, { gain: volume / 100 })).connect(audio.destination);
      source.onended = () => this.#playing.delete(source);
      this.#playing.add(source);
      source.start();
    }
  }

  stop() {
    this.#playing.forEach((source) => source.stop());
  }

  /**
   * @param {AudioContext} audio
   * @param {string} name
   */
  #load(audio, name) {
    const loading =
      this.#loaded.get(name) ??
      fetch(`/sounds/${encodeURIComponent(name)}`)
        .then((response) => response.arrayBuffer())
        .then((bytes) => audio.decodeAudioData(bytes));
    this.#loaded.set(name, loading);
    return loading;
  }
}
