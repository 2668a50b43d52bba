// The form: its settings, their place in the address, and what it says about each request.
import * as api from './api.js';
import { element } from './dom.js';
import { SCHEMES, gloss } from './glossary.js';
import { sentenceCard } from './sentence.js';

const MOST_SENTENCES_SHOWN = 100;
const LONGEST_LINK = 500_000; // Browsers refuse an address of a megabyte or two.
const VIEWS = ['jamo', 'fit', 'spaced'];
const NO_TEXT = 'Type or paste some Korean text, then press Parse.';

const byId = (id) => document.getElementById(id);
const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

let schemes; // Those that the server offers, once it has said.
let scheme = ''; // The one that the user or the link asked for.
let shown; // The query of the results on the page, and their summary.
let latest; // Aborts the request in progress.

// A fragment is never sent to a server. The history's state also keeps a text that no link can hold.
function remember() {
  const settings = new URLSearchParams(VIEWS.filter((id) => byId(id).checked).map((id) => [id, 'on']));
  if (scheme) settings.set('scheme', scheme);
  settings.set('text', byId('text').value);
  const state = `${settings}`;
  history.replaceState(state, '', state.length <= LONGEST_LINK ? `#${state}` : location.pathname);
}

function restore() {
  const settings = new URLSearchParams(history.state ?? location.hash.slice(1));
  for (const id of VIEWS) byId(id).checked = settings.has(id);
  scheme = settings.get('scheme') ?? '';
  byId('text').value = settings.get('text') ?? byId('text').defaultValue;
  parse();
}

function currentQuery() {
  const query = { text: byId('text').value.toWellFormed() };
  if (schemes?.length) query.scheme = schemes.includes(scheme) ? scheme : schemes[0];
  return query;
}

function markStale() {
  byId('stale').hidden = !shown || JSON.stringify(shown.query) === JSON.stringify(currentQuery());
}

function say(message, state = '') {
  byId('status').textContent = message;
  byId('status').className = state;
  byId('results').ariaBusy = state === 'busy';
  byId('save-svg').disabled = byId('save-conllu').disabled = !shown || state === 'busy';
  markStale();
}

// Runs one job at a time, the latest. If it fails, the results stay.
async function perform(busyMessage, job) {
  latest?.abort();
  const controller = latest = new AbortController();
  say(busyMessage, 'busy');
  try {
    await job(controller.signal);
    say(shown.summary);
  } catch (error) {
    if (controller === latest) say(error.message, 'error');
    controller.abort();
  }
}

function offerSchemes() {
  byId('scheme').replaceChildren(...schemes.map((name) => new Option(gloss(SCHEMES, name) || name, name)));
  byId('scheme').value = currentQuery().scheme;
  byId('scheme').parentElement.hidden = schemes.length < 2;
}

function show(query, { model, sentences }, svg) {
  const pictures = new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('svg svg');
  const cards = sentences.slice(0, MOST_SENTENCES_SHOWN)
    .map((sentence, i) => sentenceCard(sentence, pictures[i], sentences[i - 1]?.cut));
  byId('results').replaceChildren(...cards);
  byId('spaced').parentElement.hidden = sentences[0].spaced === undefined;
  byId('model').textContent = `Model: ${model} ·`;
  const tokens = sentences.reduce((sum, sentence) => sum + sentence.tokens.length, 0);
  const rest = cards.length < sentences.length ? `. The first ${cards.length} are shown; downloads hold all.` : '';
  shown = { query, summary: `${count(sentences.length, 'sentence')}, ${count(tokens, 'token')}${rest}` };
}

function parse() {
  perform('Parsing…', async (signal) => {
    schemes ??= await api.schemes(signal);
    offerSchemes();
    const query = currentQuery();
    const [json, svg] = await Promise.all(['json', 'svg'].map((output) => api.parse(query, output, signal)));
    const analysis = JSON.parse(json);
    if (analysis.sentences.length === 0) throw new Error(NO_TEXT);
    show(query, analysis, svg);
  });
}

function save(output) {
  perform('Saving…', async (signal) => {
    const file = new Blob([await api.parse(shown.query, output, signal)]);
    const link = Object.assign(element('a'), { href: URL.createObjectURL(file), download: `jamo.${output}` });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}

byId('form').addEventListener('submit', (event) => {
  event.preventDefault();
  remember();
  parse();
});
byId('form').addEventListener('change', remember);
byId('text').addEventListener('input', markStale);
byId('text').addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) byId('form').requestSubmit();
});
byId('scheme').addEventListener('change', (event) => {
  scheme = event.target.value;
  parse();
});
byId('save-svg').addEventListener('click', () => save('svg'));
byId('save-conllu').addEventListener('click', () => save('conllu'));
addEventListener('hashchange', restore);
restore();
