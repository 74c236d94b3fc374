import { emitEvent } from '@snakekit/core/board';
import { act } from '@testing-library/react';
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
  decodeAudioData = async (bytes) => {
    if (!bytes.byteLength) throw new Error('No audio');
    return 'recording';
  };
  createBufferSource() {
    const source = { connect() {}, start: () => notes.push(source.buffer) };
    return source;
  }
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

test("a host's functions play under the switch, by the name of the effect", () => {
  const sounds = { eat: vi.fn(), crash: vi.fn(), win: vi.fn() };
  const counts = () => Object.values(sounds).map((sound) => sound.mock.calls.length);
  play({ sounds });
  expect(counts()).toEqual([0, 0, 0]);
  play({ sounds, sound: true });
  expect([counts(), notes]).toEqual([[3, 1, 1], []]);
});

test("a host's files play, and one that fails is reported once and replaced by the built-in sound", async () => {
  const fetch = vi.fn(async (address) => new Response(address === '/eat.mp3' ? 'bytes' : ''));
  vi.stubGlobal('fetch', fetch);
  const onError = vi.fn();
  const sounds = { eat: '/eat.mp3', crash: '/gone.mp3' };
  const game = mountGame(display, { rules: eating(2), sounds, soundEffects: ['eat', 'crash'], onError });
  game.call('start');
  expect(fetch).not.toHaveBeenCalled();
  game.click('sound');
  while (!onError.mock.calls.length) await act(async () => {});
  game.playOut();
  expect(notes).toEqual(['recording', 'recording', 170]);
  expect(onError.mock.calls).toMatchObject([[{ message: expect.stringMatching(/^sounds.crash.*gone.mp3/) }]]);
});

test("a mode's event plays its own notes, or the host's sound of its name", () => {
  const bell = {
    name: 'bell',
    events: { ring: { sound: [{ from: 1234 }] } },
    update: (game) => game.tick === 1 && emitEvent(game, 'ring'),
  };
  const ring = vi.fn();
  const props = { sound: true, rules: { ...eating(0), modes: [bell] } };
  play(props);
  play({ ...props, sounds: { ring } });
  expect([notes, ring.mock.calls.length]).toEqual([[1234, 170, 170], 1]);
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
