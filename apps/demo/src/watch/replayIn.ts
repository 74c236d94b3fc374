/** The replay in pasted text: a link to watch or race it, or the replay itself, perhaps wrapped over lines. */
export function replayIn(pasted: string): string {
  const text = pasted.replace(/\s/g, '');
  const link = new URLSearchParams(text.split('?').at(-1));
  return link.get('replay') ?? link.get('ghost') ?? text;
}
