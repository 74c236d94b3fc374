// Storybook is static, so this answers in place of a contest's server. `pnpm contest` runs a real one.
import { verifyReplay } from '@snakekit/react-snake/replay';
import type {
  JsonRules,
  Receipt,
  Standing,
  Table,
  Ticket,
} from '../../packages/react-snake/src/contest/protocol';

const RIVALS = Object.entries({ Slinky: 21, Noodle: 16, Zigzag: 9, Sidewinder: 2 }).map(([name, score]) => ({
  name,
  score,
}));
const PRIZE = { score: 3, inStock: true, text: 'A free coffee' };

type Rules = Omit<JsonRules, 'modes'>;
type Entry = { name: string; score: number; you?: true };

function tableOf(entries: Entry[]): Table {
  const top = entries
    .map((entry) => ({ ...entry, rank: 1 + entries.filter(({ score }) => score > entry.score).length }))
    .sort((a, b) => a.rank - b.rank);
  return { top, own: top.find(({ you }) => you) };
}

function createServer(rules: Rules) {
  const scope = `${Math.random()}`;
  const best: { timed?: Entry; turnBased?: Entry } = {};

  const standing = (): Standing => ({
    rules,
    scope,
    fields: [],
    phase: 'open',
    prize: {
      ...PRIZE,
      code: Object.values(best).some(({ score }) => score >= PRIZE.score) ? 'BEAN-7Q4K' : undefined,
    },
    timed: tableOf(RIVALS.concat(best.timed ?? [])),
    turnBased: tableOf(best.turnBased ? [best.turnBased] : []),
  });

  const issue = (id = `${Date.now()}`): Ticket => ({ id, rules: { ...rules, seed: id } });

  function enter(id: string, { name, replay }: { name: string; replay: string }): Receipt {
    const verdict = verifyReplay(replay, issue(id).rules as Rules, { acceptTurnBased: true });
    if (!verdict.ok) throw new Error(verdict.error);
    const { score } = verdict;
    const table = verdict.turnBased ? 'turnBased' : 'timed';
    best[table] = { name, score: Math.max(score, best[table]?.score ?? 0), you: true };
    return { score, rank: standing()[table].own!.rank };
  }

  return (path: string, body: string) => {
    const [, , route, id] = path.split('/');
    if (route === 'standing') return standing();
    return id ? enter(id, JSON.parse(body)) : issue();
  };
}

/** A story's `beforeEach`, which answers the requests to `/api`. The scores last until the page is left. */
export function pretendContest(rules: Rules): () => () => void {
  const answer = createServer(rules);
  let realFetch: typeof fetch | undefined;
  return () => {
    // It runs again whenever a control changes.
    const send = (realFetch ??= fetch);
    window.fetch = async (path, request) =>
      `${path}`.startsWith('/api/')
        ? Response.json(answer(`${path}`, request!.body as string))
        : send(path, request);
    return () => void (window.fetch = send);
  };
}
