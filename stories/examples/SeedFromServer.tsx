import { SnakeGame } from '@snakekit/react-snake';

export function SeedFromServer({ milliseconds = 1000, offline = false, ...props }) {
  // In your app: fetch('/api/seed').then((reply) => reply.json())
  async function askServer() {
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    if (offline) throw new Error('The server is out of reach.');
    return { seed: Math.random() };
  }

  return <SnakeGame nextRules={askServer} {...props} />;
}
