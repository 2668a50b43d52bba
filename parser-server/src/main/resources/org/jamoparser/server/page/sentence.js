// Lays out one sentence: its tree, and a row for each word. Whatever the user typed reaches the
// document only as text nodes, or inside the SVG that the server escaped.
import { element } from './dom.js';
import { UPOS, gloss, morphemeGloss, relationGloss } from './glossary.js';

const SHORT_TREE_PIXELS = 440; // Up to this width, a tree is still legible when shrunk to a phone.
const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ';
const FINALS = ['', ...'ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ'];
const CUT = '✂ This sentence grew too long, so it is cut and goes on below. No arc crosses the cut.';
const CONTINUED = '✂ Cut here. This is the rest of the sentence above.';

function syllables(form) {
  return (form.normalize('NFC').match(/[가-힣]/g) ?? []).map((syllable) => {
    const code = syllable.charCodeAt(0) - 0xac00;
    const jamo = INITIALS[Math.floor(code / 588)] + VOWELS[Math.floor(code / 28) % 21] + FINALS[code % 28];
    return element('span', '', `${syllable} ${jamo}`);
  });
}

function family(tag) {
  if (/^(N|XSN|XPN|XR)/i.test(tag)) return 'nominal';
  if (/^(V|P|XS|JP)/i.test(tag)) return 'predicate';
  return /^[JE]/i.test(tag) ? 'grammar' : 'other';
}

function morphemeChip({ form, tag, dictionary_form: dictionaryForm }) {
  return element('span', `morpheme ${family(tag)}`,
    element('b', '', form), ' ', element('code', '', tag),
    dictionaryForm && ` → ${dictionaryForm}`,
    element('small', '', morphemeGloss(form, tag)));
}

function wordRow(token, tokens, arc) {
  return element('li', '',
    element('div', 'spelling',
      element('div', '', element('b', '', token.form), element('small', '', gloss(UPOS, token.upos) || token.upos)),
      element('div', 'syllables', ...syllables(token.form))),
    element('div', 'morphemes', ...(token.morphemes ?? []).map(morphemeChip)),
    element('div', arc.matches('.doubtful') ? 'relation doubt' : 'relation',
      element('b', '', token.label), token.head > 0 && ` ← ${tokens[token.head - 1].form}`,
      element('small', '', relationGloss(token.label)),
      token.confidence !== undefined && element('small', '', `${Math.floor(token.confidence * 100)}% sure of the head`)));
}

// The spaced text, with the spaces that the typed text lacks marked.
function spacedLine({ text, spaced }) {
  const typed = [...text];
  let at = 0;
  const pieces = [...spaced].map((c) => (c === ' ' && /\S/.test(typed[at]) ? element('ins', '', c) : (at++, c)));
  return element('p', 'spaced', ...(spaced === text ? [element('small', '', 'No space is missing.')] : pieces));
}

// The picture's arcs beside a column of words, which fits any width. The style sheet draws them.
function uprightTree(tokens, arcs) {
  const words = tokens.map((token, i) => {
    const arc = element('span', arcs[i].classList.value,
      element('span', 'line'), element('span', 'label', arcs[i].querySelector('text').textContent));
    arc.style.setProperty('--level', arcs[i].dataset.level);
    arc.style.setProperty('--span', token.head && token.head - token.id);
    return element('div', token.head ? 'word' : 'word root', element('span', 'form', token.form), arc);
  });
  const tree = element('div', 'upright', ...words);
  tree.style.setProperty('--levels', Math.max(...arcs.map((arc) => arc.dataset.level)));
  return tree;
}

// While a word is chosen, the tree stays at the top of the window and scrolls to that word.
function linkWords(card, tree, rows) {
  const drawings = [...tree.children].map((drawing) => drawing.querySelectorAll('.word'));
  const clear = () => card.querySelectorAll('.chosen').forEach((old) => old.classList.remove('chosen'));
  const choose = (i) => {
    if (!card.querySelector('.chosen')) tree.classList.remove('tall');
    clear();
    rows.forEach((row, other) => { row.tabIndex = other === i ? 0 : -1; });
    const words = drawings.map((drawing) => drawing[i]);
    for (const part of [rows[i], ...words]) part.classList.add('chosen');
    // An arc too high for the window is shown upright, where its label is beside its word.
    if (words[0].getBoundingClientRect().height > tree.clientHeight) tree.classList.add('tall');
    rows[i].style.scrollMarginTop = `${tree.offsetHeight}px`;
    rows[i].focus({ preventScroll: true });
    rows[i].scrollIntoView({ block: 'nearest' });
    // Where not all of these fit, the later ones win.
    for (const part of ['.line', '.arc text, .label', '.form']) {
      words.forEach((word) => word.querySelector(part).scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    }
  };
  rows.forEach((row, i) => {
    row.tabIndex = i === 0 ? 0 : -1;
    for (const part of [row, ...drawings.map((drawing) => drawing[i])]) {
      part.addEventListener('click', () => (part.matches('.chosen') ? clear() : choose(i)));
    }
    row.addEventListener('keydown', (event) => {
      const to = { Enter: i, ' ': i, ArrowUp: i - 1, ArrowDown: i + 1, Home: 0, End: rows.length - 1 }[event.key];
      if (event.key === 'Escape') clear();
      if (!rows[to]) return;
      event.preventDefault();
      choose(to);
    });
  });
}

export function sentenceCard(sentence, picture, followsCut) {
  const { tokens } = sentence;
  const arcs = [...picture.querySelectorAll('.arc')];
  const width = picture.width.baseVal.value;
  const tree = element('div', 'tree', picture, uprightTree(tokens, arcs));
  tree.tabIndex = 0;
  picture.classList.toggle('short', width <= SHORT_TREE_PIXELS);
  new ResizeObserver(() => tree.classList.toggle('wide', width > tree.offsetWidth)).observe(tree);
  const rows = tokens.map((token, i) => wordRow(token, tokens, arcs[i]));
  const card = element('section', 'sentence card',
    followsCut && element('p', 'notice', CONTINUED),
    sentence.cut && element('p', 'notice', CUT),
    element('h2', '', sentence.text),
    sentence.spaced !== undefined && spacedLine(sentence),
    tree,
    element('ol', 'words', ...rows));
  card.lang = 'ko';
  linkWords(card, tree, rows);
  return card;
}
