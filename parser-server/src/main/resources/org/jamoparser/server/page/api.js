// Talks to the server. Every failure becomes an Error that says what happened and what to do.

const TIMEOUT_SECONDS = 20;
const MEDIA_TYPES = { json: 'application/json', svg: 'image/svg+xml', conllu: 'text/plain' };
const TOO_LONG = 'This text is too long for the page';
const SHORTEN = 'Parse it in parts, or give it to the command “jamo parse”.';

function refusal(status, cause) {
  const firstLeftOut = /a picture holds .* sentence (\d+)/.exec(cause)?.[1];
  if (firstLeftOut) return `${TOO_LONG}, which has room up to sentence ${firstLeftOut - 1}. ${SHORTEN}`;
  if (status === 413) return `${TOO_LONG}. ${SHORTEN}`;
  if (cause && status === 503) return 'The server is busy or shutting down. Try again in a moment.';
  if (cause) return `The server refused the request: ${cause}.`;
  return `Something other than jamo answered (HTTP ${status}), perhaps a proxy. `
    + 'Check that “jamo serve” is running behind it, then try again.';
}

function parseJson(body) {
  try {
    return JSON.parse(body);
  } catch {
    return null;
  }
}

// Returns the body of the answer, which must have this media type.
async function request(path, type, options) {
  const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  let response, body;
  try {
    response = await fetch(path, { ...options, signal: AbortSignal.any([options.signal, timeout]) });
    body = await response.text();
  } catch {
    throw new Error(timeout.aborted
      ? `The server did not answer in ${TIMEOUT_SECONDS} seconds. It may be paused or overloaded: try again later.`
      : 'The server cannot be reached. Check your connection and that “jamo serve” is running, then try again.');
  }
  if (response.ok && response.headers.get('Content-Type')?.startsWith(type)) return body;
  throw new Error(refusal(response.status, parseJson(body)?.error));
}

// The query has a text, and a scheme if the server offers any.
export function parse(query, output, signal) {
  const body = JSON.stringify({ ...query, output });
  return request('v1/parse', MEDIA_TYPES[output],
    { method: 'POST', headers: { 'Content-Type': MEDIA_TYPES.json }, body, signal });
}

// The default comes first.
export async function schemes(signal) {
  return JSON.parse(await request('models', MEDIA_TYPES.json, { signal })).schemes ?? [];
}
