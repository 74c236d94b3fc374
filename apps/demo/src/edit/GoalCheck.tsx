import { type ReactNode, useEffect, useState } from 'react';
import { type Design, propsOf } from '../model/stage/design';
import { Notice } from '../ui/Notice';
import { judgeGoal, type Verdict } from './reach';
import { useEditText } from './text';

/** The search waits for a pause in the drawing, and then leaves the page time to answer. */
const WAIT_MS = 200;
const SLICE_MS = 8;

/** Says whether a stage's goal can be met. Give it a new `key` for another design. */
export function GoalCheck({ design }: { design: Design }): ReactNode {
  const { verdicts } = useEditText();
  const [stage] = useState(() => propsOf(design).stages![0]!);
  const [verdict, setVerdict] = useState<Verdict>();

  useEffect(() => {
    const search = judgeGoal(stage);
    let timer = setTimeout(function searchOn() {
      for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
        const { done, value } = search.next();
        if (done) return setVerdict(value);
      }
      timer = setTimeout(searchOn);
    }, WAIT_MS);
    return () => clearTimeout(timer);
  }, [stage]);

  switch (verdict?.type) {
    case 'boardFills':
      return <Notice>{verdicts.boardFills(verdict.foods)}</Notice>;
    case 'tooFewMoves':
      return <Notice>{verdicts.tooFewMoves(verdict.moves)}</Notice>;
    case 'unsolvable':
      return <Notice>{verdicts.unsolvable}</Notice>;
    case 'solvable':
      return <p className="hint">{verdicts.solvable(verdict.moves)}</p>;
    case 'undecided':
      return <p className="hint">{verdicts.undecided}</p>;
  }
}
