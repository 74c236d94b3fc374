import type { SnakeGameProps } from '@snakekit/react-snake';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { linkTo, type Params, rewrite } from '../shell/route';
import { useText, useTranslation } from '../text/useText';
import { CopyLink } from '../ui/Copy';
import { Drawer } from '../ui/Drawer';
import { Icon, PLAY, UNDO } from '../ui/Icon';
import { Notice } from '../ui/Notice';
import './build.css';
import { codeOf } from './code';
import { CodeView } from './CodeView';
import { compose, inheritedBy, isInUse } from './compose';
import { CONTROLS, SECTIONS } from './controls';
import { valueOf } from './expression';
import { Field } from './Field';
import { Preview } from './Preview';
import { TEXTS } from './text';

const LOCALE_NAMES = { en: '', 'zh-Hans': 'zhHans', 'zh-Hant': 'zhHant' };

/** The values that belong to a control, in the controls' order. */
const known = (params: Params): Params =>
  Object.fromEntries(CONTROLS.flatMap(({ path }) => (params[path] ? [[path, params[path]]] : [])));

function isDamaged(params: Params): boolean {
  const isStray = (name: string): boolean => name !== 'v' && !CONTROLS.some(({ path }) => path === name);
  return Object.keys(params).some(isStray) || compose(params).unreadable.length > 0;
}

export default function Build({ params }: { params: Params }): ReactNode {
  const site = useText();
  const text = useTranslation(TEXTS);
  const [damaged] = useState(() => isDamaged(params));
  const [values, setValues] = useState(() =>
    known(Object.keys(params).length ? params : { locale: LOCALE_NAMES[site.language] }),
  );
  /** The values under which the game was last mounted on request, and how often that has been. */
  const [mount, setMount] = useState({ values, count: 0 });

  const shown = useDeferredValue(values);
  const { props, unreadable } = useMemo(() => compose(shown), [shown]);
  const live = useMemo(() => valueOf(props) as SnakeGameProps, [props]);
  const inherited = useMemo(() => inheritedBy(props), [props]);
  const code = codeOf(props);

  function change(next: Params): void {
    setValues(known(next));
    rewrite(linkTo('build', known(next)));
  }

  return (
    <>
      {damaged && <Notice>{site.damagedLink}</Notice>}
      <div className="build">
        <div className="intro">
          <h1>{text.headline}</h1>
          <p>{text.pitch}</p>
        </div>
        <div className="stack build-result">
          {/* A change mounts the game anew, and must not take the focus from the control being used. */}
          <Preview
            key={`${mount.count} ${code}`}
            props={{ ...live, autoFocus: live.autoFocus && mount.values === shown }}
          />
          <CodeView code={code} />
        </div>
        <div className="stack build-controls">
          <div className="card drawers">
            {SECTIONS.map((section) => {
              const controls = CONTROLS.filter((each) => each.section === section && isInUse(each, values));
              const changed = controls.filter(({ path }) => values[path]).length;
              return (
                <Drawer
                  key={section}
                  label={text.sections[section]}
                  value={changed ? text.changed(changed) : ''}
                  open={section === 'basics'}
                >
                  {controls.map((control) => (
                    <Field
                      key={control.path}
                      control={control}
                      value={values[control.path] ?? ''}
                      inherited={inherited(control.path)}
                      unreadable={unreadable.includes(control.path)}
                      onChange={(value) => change({ ...values, [control.path]: value })}
                    />
                  ))}
                </Drawer>
              );
            })}
          </div>
          <div className="row">
            <CopyLink link={linkTo('build', values)} />
            <button className="button" onClick={() => setMount({ values, count: mount.count + 1 })}>
              <Icon path={PLAY} />
              {text.remount}
            </button>
            <button className="button" onClick={() => change({})}>
              <Icon path={UNDO} />
              {site.reset}
            </button>
          </div>
        </div>
      </div>
    </>
  );
}
