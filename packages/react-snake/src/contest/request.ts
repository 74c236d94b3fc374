const PATIENCE_MS = 20_000;

/** The contest's own "no". Any other failure, such as a proxy's page of errors, says nothing about the request. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const codeOf = (thrown: unknown): string => (thrown instanceof Refusal ? thrown.code : '');

export async function request<Answer>(url: string, method: string, body: object): Promise<Answer> {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  const message = `${method} ${url} answered ${response.status}: ${answer?.error ?? 'is this the contest?'}`;
  throw answer?.code ? new Refusal(answer.code, message) : new Error(message);
}
