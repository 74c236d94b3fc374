export interface PlayerData {
  best: Record<string, number>;
}

export interface PlayerStorage {
  read(key: string): PlayerData | undefined;
  write(key: string, change: (data: PlayerData) => void): boolean;
}
