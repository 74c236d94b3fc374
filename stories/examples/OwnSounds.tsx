import { SnakeGame } from '@snakekit/react-snake';

let audio: AudioContext | undefined;

function chime(pitch: number) {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: pitch });
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.gain.setTargetAtTime(0, audio.currentTime, 0.15);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 1);
}

// The address of a file works too: { eat: '/crunch.mp3' }.
export const OwnSounds = ({ pitch = 880, ...props }) => (
  <SnakeGame
    rules={{ foodCount: 8 }}
    sound
    sounds={{ eat: () => chime(pitch), crash: () => chime(pitch / 8) }}
    {...props}
  />
);
