/** Written by build/catalog.js. */
declare module 'catalog:all' {
  type Kind = 'theme' | 'level' | 'mode' | 'preset' | 'locale';
  const catalog: Record<Kind, Record<string, () => Promise<Record<string, unknown>>>>;
  export default catalog;
}
