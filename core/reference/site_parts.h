// The site's style sheet and its search. Without the script, the tree and the pages still work.
#pragma once

#include <string_view>

namespace cantrip {

inline constexpr std::string_view siteStyle = R"css(
:root { color-scheme: light dark; --page: #fff; --panel: #f5f5f9; --line: #dedee8; --text: #22232e; --dim: #65677a;
  --chosen: #e2ddff; --method: #1663c7; --type: #18794e; --keyword: #7d3ac1; --constant: #b4500b; --string: #3d7a1c }
@media (prefers-color-scheme: dark) { :root { --page: #17181f; --panel: #20212a; --line: #31333f; --text: #e3e4ec;
  --dim: #9799ab; --chosen: #3a3566; --method: #73b8ff; --type: #8fd3b0; --keyword: #cf9bff; --constant: #ffab70;
  --string: #a5d98a } }
* { box-sizing: border-box }
body { margin: 0; height: 100vh; display: flex; font: 15px/1.5 system-ui, sans-serif; color: var(--text);
  background: var(--page) }
nav { flex: 0 0 340px; min-width: 0; display: flex; flex-direction: column; padding: 16px 12px 0;
  background: var(--panel); border-right: 1px solid var(--line) }
h1 { margin: 0 4px 10px; font-size: 16px }
input { padding: 7px 10px; margin-bottom: 8px; font: inherit; color: inherit; background: var(--page);
  border: 1px solid var(--line); border-radius: 6px }
#tree, #found, main { overflow: auto }
nav a, summary { padding: 2px 8px; border-radius: 5px; cursor: pointer; white-space: nowrap; overflow: hidden;
  text-overflow: ellipsis }
nav a { display: block; color: inherit; text-decoration: none }
nav a:hover, summary:hover { background: var(--line) }
nav a.chosen { background: var(--chosen) }
details > :not(summary) { margin-left: 16px }
main { flex: 1; padding: 0 40px 40px }
article { display: none; max-width: 780px; padding-top: 28px }
article:target { display: block }
article:target ~ .welcome { display: none }
.welcome { margin-top: 40vh; text-align: center }
h2 { margin: 0; font-size: 26px }
h3 { margin: 26px 0 4px; font-size: 12px; letter-spacing: .05em; text-transform: uppercase; color: var(--dim) }
p, pre { margin: 2px 0; white-space: pre-wrap; overflow-wrap: anywhere }
pre { margin-top: 10px; font: 14px/1.5 ui-monospace, Consolas, monospace }
.signature { margin: 14px 0; padding: 12px 14px; background: var(--panel); border-radius: 8px }
small { margin-left: 6px; font-size: 13px; font-weight: normal }
small, .dim { color: var(--dim) }
.warning, .constant { color: var(--constant) }
.method { color: var(--method) } .type { color: var(--type) } .keyword { color: var(--keyword) }
.string { color: var(--string) }
@media (max-width: 700px) { body { flex-direction: column } nav { flex-basis: 40vh; min-height: 0 } }
)css";

inline constexpr std::string_view siteScript = R"js(
const [search, tree, found, none] = ['search', 'tree', 'found', 'none'].map(id => document.getElementById(id));
const fold = text => text.normalize('NFKC').toLowerCase();
const readings = new Map(search.dataset.readings.split(' ').filter(Boolean).map(entry => {
  const [character, ...letters] = entry;
  return [character, letters.join('').split(',')];
}));
// Each word of a name, with every way to type it.
const wordsOf = name => (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+|[^_]/gu) ?? [])
  .map(word => [fold(word), ...readings.get(word) ?? []]);
const methods = [...tree.querySelectorAll('a')].map(link => {
  const {names, path, help} = link.dataset;
  return {link, names: names.split(', ').map(fold), words: names.split(', ').map(wordsOf), path: fold(path),
          folders: path.split('/').map(wordsOf), help: fold(help)};
});

// Whether the text is the starts of some of the words, in order.
function spells(text, words) {
  const reached = new Set([0]);
  for (const spellings of words) {
    for (const from of [...reached]) {
      for (const spelling of spellings) {
        for (let size = 0; size < spelling.length && spelling[size] === text[from + size];) reached.add(from + ++size);
      }
    }
  }
  return reached.has(text.length);
}

function rank(method, word) {
  const place = [
    () => method.names.includes(word),
    () => method.names.some(name => name.startsWith(word)),
    () => method.names.some(name => name.includes(word)),
    () => method.words.some(words => spells(word, words)),
    () => method.path.includes(word) || method.folders.some(words => spells(word, words)),
    () => method.help.includes(word),
  ].findIndex(matches => matches());
  return place < 0 ? Infinity : place;
}

function markChosen() {
  for (const link of document.querySelectorAll('nav a')) {
    if (link.classList.toggle('chosen', link.hash === location.hash)) {
      for (let up = link.closest('details'); up; up = up.parentElement.closest('details')) up.open = true;
      link.scrollIntoView({block: 'nearest'});
    }
  }
}

function show() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  const matches = words.length === 0 ? [] : methods
    .map(method => [words.reduce((sum, word) => sum + rank(method, word), 0), method.link])
    .filter(([sum]) => sum < Infinity).sort((a, b) => a[0] - b[0]);
  found.replaceChildren();
  for (const [, link] of matches) {
    const copy = found.appendChild(link.cloneNode(true));
    copy.appendChild(document.createElement('small')).textContent = link.dataset.path;
  }
  tree.hidden = words.length > 0;
  found.hidden = !tree.hidden;
  none.hidden = found.hidden || matches.length > 0;
}

search.addEventListener('input', event => event.isComposing || show());
search.addEventListener('compositionend', show);
search.addEventListener('keydown', event => {
  const step = {ArrowDown: 'nextElementSibling', ArrowUp: 'previousElementSibling'}[event.key];
  if (event.isComposing || !(step || event.key === 'Enter')) return;
  event.preventDefault();
  const chosen = found.querySelector('.chosen');
  (chosen && step ? chosen[step] : chosen ?? found.firstElementChild)?.click();
  search.focus();
});
addEventListener('keydown', event => {
  if (event.key === '/' && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});
addEventListener('hashchange', markChosen);
search.value = new URLSearchParams(location.search).get('q') ?? '';
show();
markChosen();
)js";

} // namespace cantrip
