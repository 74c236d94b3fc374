import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon';

const UPLOAD = 'M12 16V5m-5 4l5-5 5 5M5 20h14';

interface FileButtonProps {
  label: string;
  multiple?: boolean;
  onFiles: (files: FileList | null) => void;
}

export function FileButton({ label, multiple, onFiles }: FileButtonProps): ReactNode {
  return (
    <label className={multiple ? 'button primary' : 'button'}>
      <Icon path={UPLOAD} />
      {label}
      <input
        type="file"
        accept="image/*"
        multiple={multiple}
        onChange={({ target }) => {
          onFiles(target.files);
          target.value = ''; // Or else the same file could not be chosen again.
        }}
      />
    </label>
  );
}
