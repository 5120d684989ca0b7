// What a woven page does in the browser: it typesets its mathematics, and gives each result that
// asks for one a filter box. Without this script every page still reads, with its TeX as text.
'use strict';

// Typed text has a plain minus sign, and a page has a true one.
const plain = text => text.replaceAll('−', '-').toLowerCase();

// The words of an item, taken before its values are typeset.
function wordsOf(item) {
    const heading = item.closest('.group')?.querySelector('h3');
    const copy = item.cloneNode(true);
    for (const picture of copy.querySelectorAll('.picture')) {
        picture.textContent = ` ${picture.title} `;
    }
    return plain(`${heading?.textContent ?? ''} ${copy.textContent}`).split(/\s+/);
}

// Each word typed must occur in the item; one that begins with = must be a whole word of it.
function matches(words, query) {
    return query.every(wanted => wanted.startsWith('=')
        ? wanted === '=' || words.includes(wanted.slice(1))
        : words.some(word => word.includes(wanted)));
}

function addFilter(result) {
    const items = [...result.querySelectorAll('.item')].map(item => [item, wordsOf(item)]);
    const box = Object.assign(document.createElement('input'), {
        type: 'search', placeholder: 'Filter (=word is exact)', ariaLabel: 'Filter',
        spellcheck: false, autocapitalize: 'off',
    });
    const count = document.createElement('output');
    const update = () => {
        const query = plain(box.value).split(/\s+/);
        for (const [item, words] of items) {
            item.hidden = !matches(words, query);
        }
        for (const group of result.querySelectorAll('.group')) {
            group.hidden = !group.querySelector('.item:not([hidden])');
        }
        count.value = `${items.filter(([item]) => !item.hidden).length} of ${items.length}`;
    };
    box.addEventListener('input', update);
    update();
    const bar = Object.assign(document.createElement('div'), {className: 'filter'});
    bar.append(box, count);
    result.prepend(bar);
}

function typeset(element) {
    const source = element.textContent;
    try {
        katex.render(element.dataset.tex ?? source, element,
            {displayMode: element.classList.contains('display')});
        element.title = element.dataset.tex ? source : '';
    } catch (error) {
        element.textContent = source;
        console.error(error.message);
    }
}

document.querySelectorAll('.filtered').forEach(addFilter);
document.querySelectorAll('.math').forEach(typeset);
