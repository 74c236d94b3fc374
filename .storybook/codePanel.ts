// Storybook's own Code panel loses a source that arrives while it mounts, and then shows the story's test.
import { createElement, useSyncExternalStore } from 'react';
import { SyntaxHighlighter } from 'storybook/internal/components';
import { PANEL_ID, SNIPPET_RENDERED } from 'storybook/internal/docs-tools';
import { addons, type API, types, useStorybookState } from 'storybook/manager-api';

export function addCodePanel(api: API): void {
  const sources = new Map<string, string>();
  api.on(SNIPPET_RENDERED, ({ id, source }: { id: string; source: string }) => sources.set(id, source));
  const subscribe = (listener: () => void) => api.on(SNIPPET_RENDERED, listener);

  function Code() {
    const { storyId } = useStorybookState();
    const source = useSyncExternalStore(subscribe, () => sources.get(storyId));
    const code = createElement(SyntaxHighlighter, { language: 'tsx', format: false, copyable: true }, source);
    return createElement(
      'div',
      {
        style: {
          display: 'grid',
          gridTemplate: '100% / 100%',
          height: '100%',
          padding: 12,
          fontSize: 12,
          lineHeight: 1.5,
        },
      },
      code,
    );
  }

  // With the same id, it takes that panel's place among the tabs.
  addons.add(PANEL_ID, {
    title: 'Code',
    type: types.PANEL,
    match: ({ viewMode }) => viewMode === 'story',
    render: ({ active }) => (active ? createElement(Code) : null),
  });
}
