import { type ChangeEvent, type ReactNode, useId, useRef } from 'react';
import { flushSync } from 'react-dom';
import { Icon } from '../../ui/Icon';
import { IconButton } from '../../ui/IconButton';
import { NumberInput } from '../NumberInput';
import { ProblemNote } from '../ProblemNote';
import { useBuildText } from '../text';
import { COLUMNS, foodPath, MAX_FOODS } from './fields';
import { rowsIn, withFood, withoutFood } from './foods';
import './foods.css';
import { type Desk, Picker, PLUS, Tile } from './Picker';
import { showingOff } from './samples';

const CROSS = 'M7 7l10 10M17 7L7 17';
const EMOJI = [...'🍩☕🍕🍔🍓🥑🍣🧁🍪🎁💎⭐👟🎧🌻'];

function Row({ desk, row, onRemove }: { desk: Desk; row: number; onRemove: () => void }): ReactNode {
  const text = useBuildText().studio;
  const id = useId();
  const { settings, problems } = desk;
  const label = text.food(row + 1);
  return (
    <div className="food" role="group" aria-label={label}>
      <Tile desk={desk} path={foodPath(row)} label={label} />
      {COLUMNS.map((column) => {
        const path = foodPath(row, column);
        const field = {
          className: 'field',
          'aria-label': text.column[column],
          'aria-invalid': !!problems[path],
          'aria-describedby': problems[path] && id + column,
          autoComplete: 'off',
          value: settings.values[path] ?? '',
          onChange: ({ target }: ChangeEvent<HTMLInputElement>) => settings.set(path, target.value),
        };
        return column === 'name' ? (
          <input key={column} {...field} />
        ) : (
          <NumberInput
            key={column}
            {...field}
            placeholder="1"
            onStep={(value) => settings.set(path, value)}
          />
        );
      })}
      <IconButton label={`${text.remove}: ${label}`} path={CROSS} onClick={onRemove} />
      <Picker desk={desk} path={foodPath(row)} label={label} emoji={EMOJI} />
      {COLUMNS.map((column) => (
        <ProblemNote key={column} id={id + column} problem={problems[foodPath(row, column)]} />
      ))}
    </div>
  );
}

export function FoodTable({ desk }: { desk: Desk }): ReactNode {
  const text = useBuildText().studio;
  const table = useRef<HTMLDivElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const { values, change } = desk.settings;
  const rows = rowsIn(values);

  function add(): void {
    const emoji = EMOJI.find((each) => !Object.values(values).includes(each))!;
    flushSync(() =>
      change((before) => showingOff(before, withFood(before, emoji, text.newFood(rows.length + 1))!)),
    );
    table.current!.querySelector<HTMLInputElement>('.food:last-of-type input')!.select();
  }

  function remove(row: number): void {
    desk.pick();
    flushSync(() => change((before) => withoutFood(before, row)));
    adder.current!.focus();
  }

  return (
    <div className="foods" ref={table}>
      {rows.length ? (
        <div className="food food-heads" aria-hidden>
          {COLUMNS.map((column) => (
            <span key={column}>{text.column[column]}</span>
          ))}
        </div>
      ) : (
        <p className="hint">{text.noFoods}</p>
      )}
      {rows.map((row) => (
        <Row key={row} desk={desk} row={row} onRemove={() => remove(row)} />
      ))}
      <button className="button" disabled={rows.length === MAX_FOODS} onClick={add} ref={adder}>
        <Icon path={PLUS} />
        {text.addFood}
      </button>
    </div>
  );
}
