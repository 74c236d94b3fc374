import catalog from 'catalog:all';

const BOTS = ['autopilot', 'easy', 'medium', 'hard'] as const;

/** `High contrast`, `high-contrast` and `highContrast` are one name. */
const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');

function find<Name extends string>(names: readonly Name[], given: string, kind: string): Name {
  const name = names.find((known) => plain(known) === plain(given));
  if (name) return name;
  throw new Error(`No ${kind} is called "${given.trim()}". Choose from ${names.join(', ')}.`);
}

/** A space parts two names, unless it lies inside one, as in `power ups`. */
function findEach<Name extends string>(names: readonly Name[], text: string, kind: string): Name[] {
  const words = text.split(/[\s,;，、]+/).filter(Boolean);
  const found: Name[] = [];
  while (words.length) {
    const isOneName = names.some((known) => plain(known) === plain(words.slice(0, 2).join('')));
    found.push(find(names, words.splice(0, isOneName ? 2 : 1).join(''), kind));
  }
  return found;
}

async function loadNamed(kind: keyof typeof catalog, text: string): Promise<unknown> {
  const loaders = catalog[kind];
  const name = find(Object.keys(loaders), text, kind);
  return (await loaders[name]!())[name];
}

async function loadModes(text: string): Promise<unknown[]> {
  const names = new Set(findEach(Object.keys(catalog.mode), text, 'mode'));
  return Promise.all([...names].map((name) => loadNamed('mode', name)));
}

async function createBot(name: (typeof BOTS)[number] | 'person'): Promise<unknown> {
  if (name === 'person') return;
  const { createAutopilot, createOpponent } = await import('@snakekit/react-snake/bots');
  return name === 'autopilot' ? createAutopilot() : createOpponent(name);
}

export type Kind = keyof typeof catalog | 'modes' | 'bot' | 'bots' | 'soundEffects';

/** Gives what a text names, once that has loaded. */
export async function lookUp(kind: Kind, text: string): Promise<unknown> {
  if (kind === 'modes') return loadModes(text);
  if (kind === 'bot') return createBot(find(BOTS, text, 'bot'));
  if (kind === 'bots') return Promise.all(findEach([...BOTS, 'person'], text, 'bot').map(createBot));
  if (kind === 'soundEffects') return findEach(['eat', 'crash', 'win'], text, 'sound effect');
  return loadNamed(kind, text);
}
