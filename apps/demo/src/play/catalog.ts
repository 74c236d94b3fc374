// The catalog, with the parts that show it.
export * from '../model/catalog';
export { ConflictNotice, MixTitle, ModePicker } from '../ui/modes/ModePicker';
export { ModePicture } from '../ui/modes/ModePicture';
