/** A request that the server refused, or that never reached it. `message` is fit to show. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when the server could not be reached. */
    readonly status: number,
    /** Set when the server is busy and asks for another try. */
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }

  get unreachable(): boolean {
    return this.status === 0;
  }
}

export interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Sent as JSON. */
  body?: unknown;
  signal?: AbortSignal | undefined;
  /** Lets a small request finish after the page has closed. */
  keepalive?: boolean;
}

const UNREACHABLE = "The server cannot be reached.";
const GATEWAY_STATUSES = [502, 503, 504];

/** Resolves with a successful response; rejects with an ApiError, or with the signal's reason. */
export async function request(path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, method = body === undefined ? "GET" : "POST", signal, keepalive = false } = options;
  const headers = new Headers();
  const token = document.querySelector<HTMLMetaElement>('meta[name="csrf-token"]')?.content;
  if (token) headers.set("X-CSRF-Token", token);
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const json = body === undefined ? null : JSON.stringify(body);
  const sent = fetch(path, { method, headers, body: json, signal: signal ?? null, keepalive });
  const response = await overNetwork(sent, signal);
  if (!response.ok) throw await refusal(response);
  return response;
}

export async function getJson<Reply>(path: string, signal?: AbortSignal): Promise<Reply> {
  return overNetwork((await request(path, { signal })).json(), signal);
}

export async function postJson<Reply>(path: string, body: unknown, signal?: AbortSignal): Promise<Reply> {
  return overNetwork((await request(path, { body, signal })).json(), signal);
}

/** Yields an NDJSON reply in batches, as they arrive. */
export async function* streamJson<Message>(path: string, options: RequestOptions = {}): AsyncGenerator<Message[]> {
  const { body } = await request(path, options);
  if (!body) return;
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { done, value } = await overNetwork(reader.read(), options.signal);
    if (done) return;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop() ?? "";
    if (lines.length > 0) yield lines.map((line) => JSON.parse(line));
  }
}

/** What to tell a user about a failed request. */
export function describeFailure(failure: unknown): string {
  return failure instanceof ApiError ? failure.message : "Something went wrong on our side.";
}

async function overNetwork<Result>(step: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  try {
    return await step;
  } catch {
    signal?.throwIfAborted();
    throw new ApiError(UNREACHABLE, 0);
  }
}

async function refusal(response: Response): Promise<ApiError> {
  const problem: { detail?: string; title?: string } = await response.json().catch(() => ({}));
  const message = problem.detail ?? problem.title;
  // A proxy answers for a server that is down, and not with a problem body.
  if (!message && GATEWAY_STATUSES.includes(response.status)) return new ApiError(UNREACHABLE, 0);
  const retryAfter = response.headers.get("Retry-After");
  return new ApiError(
    message ?? `The server could not do that (error ${response.status}).`,
    response.status,
    retryAfter === null ? undefined : Number(retryAfter) || 1,
  );
}
