import { beforeEach, expect, test, vi } from 'vitest';
import { paper } from '../presets';
import { useFakeDisplay } from '../testing/display';
import { eating, mountGame } from '../testing/game';

const display = useFakeDisplay();
let contexts, notes, vibrate;

class FakeAudioContext {
  state = 'running';
  currentTime = 0;
  constructor() {
    contexts.push(this);
  }
  resume = async () => void (this.state = 'running');
  suspend = async () => void (this.state = 'suspended');
  close = async () => void (this.state = 'closed');
  createGain = () => ({ connect() {}, gain: { setValueAtTime() {}, exponentialRampToValueAtTime() {} } });
  createOscillator() {
    const oscillator = {
      frequency: { setValueAtTime: (pitch) => notes.push(pitch), exponentialRampToValueAtTime() {} },
      connect() {},
      start() {},
      stop: (end) => setTimeout(() => oscillator.onended(), end * 1000),
    };
    return oscillator;
  }
}

beforeEach(() => {
  [contexts, notes, vibrate] = [[], [], vi.fn()];
  vi.stubGlobal('AudioContext', FakeAudioContext);
  vi.stubGlobal('navigator', { vibrate });
});

function play(props, prepare = () => {}) {
  const game = mountGame(display, { rules: eating(3), ...props });
  prepare(game);
  game.call('start');
  game.playOut();
  return game;
}

test('a game is silent and still by default', () => {
  play();
  expect([contexts, vibrate.mock.calls]).toEqual([[], []]);
});

test('the switch turns on sound and vibration, and a streak rises in pitch', () => {
  play({}, (game) => game.click('sound'));
  const [first, second, third, crash] = notes;
  expect(first).toBeLessThan(second);
  expect(second).toBeLessThan(third);
  expect(crash).toBeLessThan(first);
  expect(vibrate).toHaveBeenCalled();
});

test('a win has a tune', () => {
  play({ sound: true, rules: { ...eating(1), winLength: 4 } });
  expect(notes).toHaveLength(5);
});

test('paper sounds on eating only', () => {
  play({ preset: paper, rules: { ...eating(3), height: 30 } });
  expect(notes).toHaveLength(3);
});

test('audio rests after the last note, and closes with the game', () => {
  const game = play({ sound: true });
  expect(contexts[0].state).toBe('running');
  display.run(1500);
  expect(contexts[0].state).toBe('suspended');
  game.click('start');
  game.moves(1);
  game.unmount();
  display.run(500);
  expect(contexts.map(({ state }) => state)).toEqual(['closed']);
});

test('nothing is tried before the user has touched the page', () => {
  vi.stubGlobal('navigator', { vibrate, userActivation: { hasBeenActive: false } });
  play({ sound: true });
  expect([contexts, vibrate.mock.calls]).toEqual([[], []]);
});

test.each([
  ['audio or vibration', undefined, undefined],
  [
    'permission for them',
    function Refused() {
      throw new Error('No');
    },
    () => {
      throw new Error('No');
    },
  ],
])('with no %s the game plays on quietly', (_, audio, vibration) => {
  vi.stubGlobal('AudioContext', audio);
  vi.stubGlobal('navigator', { vibrate: vibration });
  const complaints = vi.spyOn(console, 'error');
  expect(play({ sound: true }).part('score').textContent).toBe('3');
  expect(complaints).not.toHaveBeenCalled();
});
