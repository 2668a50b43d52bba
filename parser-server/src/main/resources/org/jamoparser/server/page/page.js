// Asks the server for an analysis and its picture, and lays both out. Whatever the user typed
// reaches the document only as text nodes, or inside the SVG that the server escaped.
import { RELATIONS, TAGS, UPOS } from './glossary.js';

const MOST_SENTENCES_SHOWN = 100;
const SHORT_TREE_PIXELS = 560; // Up to this width, a tree is still legible when shrunk to a phone.
const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const FINALS = ['', ...'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ'];

const byId = (id) => document.getElementById(id);
let shownText = '';
let latestRequest = 0;

function element(name, className, ...children) {
  const made = document.createElement(name);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

function say(message, isError = false) {
  byId('status').textContent = message;
  byId('status').classList.toggle('error', isError);
}

async function ask(text, output) {
  const response = await fetch('v1/parse', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ text, output }),
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

function syllables(form) {
  return (form.normalize('NFC').match(/[가-힣]/g) ?? []).map((syllable) => {
    const code = syllable.charCodeAt(0) - 0xac00;
    const jamo = INITIALS[Math.floor(code / 588)] + VOWELS[Math.floor(code / 28) % 21] + FINALS[code % 28];
    return element('span', '', `${syllable} ${jamo}`);
  });
}

function gloss(table, key) {
  return Object.hasOwn(table, key) ? table[key] : '';
}

function family(tag) {
  if (/^(N|XSN|XPN|XR)/i.test(tag)) return 'nominal';
  if (/^(V|P|XS|JP)/i.test(tag)) return 'predicate';
  return /^[JE]/i.test(tag) ? 'grammar' : '';
}

function morphemeChip({ form, tag, dictionary_form: dictionaryForm }) {
  return element('span', `morpheme ${family(tag)}`,
    element('b', '', form), ' ', element('code', '', tag),
    dictionaryForm && ` → ${dictionaryForm}`,
    element('small', '', gloss(TAGS, tag)));
}

function wordRow(token, tokens, doubtful) {
  const confidence = token.confidence === undefined ? '' : `${Math.floor(token.confidence * 100)}%`;
  const meaning = gloss(RELATIONS, token.label) || gloss(RELATIONS, token.label.split(':')[0]);
  return element('li', '',
    element('div', 'spelling',
      element('b', '', token.form),
      element('small', '', gloss(UPOS, token.upos) || token.upos),
      element('div', 'syllables', ...syllables(token.form))),
    element('div', 'morphemes', ...(token.morphemes ?? []).map(morphemeChip)),
    element('div', doubtful ? 'relation doubt' : 'relation',
      element('b', '', token.label), token.head > 0 && ` ← ${tokens[token.head - 1].form}`,
      element('small', '', [confidence, meaning].filter(Boolean).join(' · '))));
}

function sentenceCard(sentence, picture) {
  const tree = element('div', 'tree', picture);
  tree.tabIndex = 0;
  picture.classList.toggle('short', picture.width.baseVal.value <= SHORT_TREE_PIXELS);
  const words = [...picture.querySelectorAll('.word')];
  const rows = sentence.tokens.map((token, i) =>
    wordRow(token, sentence.tokens, words[i].querySelector('.doubtful') !== null));
  const card = element('section', 'sentence card',
    element('h2', '', sentence.text), tree, element('ol', 'words', ...rows));
  card.lang = 'ko';
  const choose = (i, toReveal) => {
    card.querySelectorAll('.chosen').forEach((old) => old.classList.remove('chosen'));
    words[i].classList.add('chosen');
    rows[i].classList.add('chosen');
    toReveal.scrollIntoView({ block: 'nearest', inline: 'center' });
  };
  rows.forEach((row, i) => {
    row.addEventListener('click', () => choose(i, words[i].querySelector('.form')));
    words[i].addEventListener('click', () => choose(i, row));
  });
  return card;
}

function show(text, cards) {
  shownText = text;
  byId('results').replaceChildren(...cards);
  byId('save-svg').disabled = byId('save-conllu').disabled = cards.length === 0;
}

const count = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

async function parse() {
  const request = ++latestRequest;
  const text = byId('text').value;
  try {
    const [{ model, sentences }, svg] = await Promise.all([
      ask(text, 'json').then((response) => response.json()),
      ask(text, 'svg').then((response) => response.text()),
    ]);
    if (request !== latestRequest) return;
    const pictures = new DOMParser().parseFromString(svg, 'image/svg+xml').querySelectorAll('svg svg');
    const shown = sentences.slice(0, MOST_SENTENCES_SHOWN);
    show(text, shown.map((sentence, i) => sentenceCard(sentence, pictures[i])));
    byId('model').textContent = `Model: ${model} ·`;
    const tokens = sentences.reduce((sum, sentence) => sum + sentence.tokens.length, 0);
    const rest = shown.length < sentences.length ? `. The first ${shown.length} are shown; downloads hold all.` : '';
    say(`${count(sentences.length, 'sentence')}, ${count(tokens, 'token')}${rest}`);
  } catch (error) {
    if (request !== latestRequest) return;
    show('', []);
    say(error.message, true);
  }
}

async function save(output) {
  try {
    const link = element('a');
    link.href = URL.createObjectURL(await (await ask(shownText, output)).blob());
    link.download = `jamo.${output}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    say(error.message, true);
  }
}

byId('form').addEventListener('submit', (event) => {
  event.preventDefault();
  parse();
});
byId('text').addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) parse();
});
byId('save-svg').addEventListener('click', () => save('svg'));
byId('save-conllu').addEventListener('click', () => save('conllu'));
parse();
