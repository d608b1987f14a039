// A chime and a changed title, which tell a guest that the other players are waiting.

const NOTES = [659, 880];
const NOTE_SECONDS = 0.14;
const LOUDNESS = 0.06;

/** @type {AudioContext | undefined} */
let audio;
let wasAwaited = false;

// A browser allows sound only once the user has touched the page, and a locked phone suspends it.
for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, () => allowSound(), { capture: true });

function allowSound() {
  // A machine with no sound device may refuse, and the title is then the only sign.
  if (globalThis.AudioContext) (audio ??= new AudioContext()).resume().catch(() => {});
}

/** @param {boolean} isAwaited */
export function showAwaited(isAwaited) {
  document.title = isAwaited ? "Your turn - Dosette" : "Dosette";
  if (isAwaited && !wasAwaited && audio) chime(audio);
  wasAwaited = isAwaited;
}

/** @param {AudioContext} context */
function chime(context) {
  navigator.vibrate?.(200);
  const volume = new GainNode(context, { gain: LOUDNESS });
  volume.connect(context.destination);
  NOTES.forEach((frequency, number) => {
    const note = new OscillatorNode(context, { type: "square", frequency });
    note.connect(volume);
    note.start(context.currentTime + number * NOTE_SECONDS);
    note.stop(context.currentTime + (number + 1) * NOTE_SECONDS);
  });
}
