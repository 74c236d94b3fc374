import { type ReactNode, useState } from 'react';
import { useBuildText } from '../text';
import { Colors } from './Colors';
import { filesIn, SLOTS } from './fields';
import { FoodTable } from './FoodTable';
import { Offer } from './Offer';
import { type Desk, Picker, Tile } from './Picker';
import { discard } from './shelf';

const MASCOTS = [...'😋😎🤖👽🐶🐱🐼🦊🐸🐵🦁🐙🐲🎃'];

function Pictures({ desk }: { desk: Desk }): ReactNode {
  const text = useBuildText().studio;
  const { values, set } = desk.settings;
  const used = filesIn(values);
  const unused = [...desk.studio.shelf.keys()].filter((file) => !used.includes(file));
  return (
    <>
      <div className="slots">
        {SLOTS.map((slot) => (
          <Tile key={slot} desk={desk} path={`brand.${slot}`} label={text.slots[slot]}>
            {text.slots[slot]}
          </Tile>
        ))}
      </div>
      {SLOTS.map((slot) => (
        <Picker
          key={slot}
          desk={desk}
          path={`brand.${slot}`}
          label={text.slots[slot]}
          emoji={slot === 'head' ? MASCOTS : undefined}
          removable
        />
      ))}
      {values['brand.head'] && (
        <label className="turns">
          {text.turns}
          <input
            type="checkbox"
            role="switch"
            className="switch"
            checked={values['brand.turns'] === 'on'}
            onChange={({ target }) => set('brand.turns', target.checked ? 'on' : '')}
          />
        </label>
      )}
      {unused.length > 0 && (
        <button className="forget" onClick={() => discard(unused)}>
          {text.forget(unused.length)}
        </button>
      )}
    </>
  );
}

/** A brand's pictures, colours, offer and foods. */
export function Studio(props: Omit<Desk, 'picking' | 'pick'>): ReactNode {
  const text = useBuildText().studio;
  const [picking, pick] = useState<string>();
  const desk = { ...props, picking, pick };
  return (
    <section className="card studio" aria-label={text.label}>
      <div>
        <h2 className="eyebrow">{text.pictures}</h2>
        <Pictures desk={desk} />
      </div>
      <div>
        <h2 className="eyebrow">{text.colors}</h2>
        <Colors desk={desk} />
      </div>
      <div>
        <h2 className="eyebrow">{text.offer.heading}</h2>
        <Offer desk={desk} />
      </div>
      <div>
        <h2 className="eyebrow">{text.foods}</h2>
        <FoodTable desk={desk} />
      </div>
    </section>
  );
}
