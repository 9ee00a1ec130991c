// The editor of the visitor's pack. The world reloads as they type, and mistakes show at their line.
import {acceptCompletion, autocompletion, type CompletionSource} from '@codemirror/autocomplete';
import {defaultKeymap, history, historyKeymap, indentWithTab} from '@codemirror/commands';
import {yaml} from '@codemirror/lang-yaml';
import {StreamLanguage, syntaxHighlighting} from '@codemirror/language';
import {lua} from '@codemirror/legacy-modes/mode/lua';
import {setDiagnostics, type Diagnostic} from '@codemirror/lint';
import {EditorState, type Extension, type Text} from '@codemirror/state';
import {oneDarkHighlightStyle} from '@codemirror/theme-one-dark';
import {EditorView, keymap, lineNumbers} from '@codemirror/view';
import {materialChip} from '../page/chips';
import {element, setText} from '../page/dom';
import type {Engine} from '../page/engine';
import {button} from '../page/icons';
import type {Work} from '../page/work';
import {PACK_FILES, type Pack} from '../worker/types';
import {completeLua, completeYaml, type Schema} from './completion';
import {STARTER} from './starter';

const RELOAD_MS = 500, MOST_CHIPS = 40;
const FILES = ['yaml', 'lua'] as const;

/** A terminal is shown the source line, and a caret under it. */
function withoutExcerpt(message: string): string {
    return message.replace(/\n.*\n\s*\^~*(?=\n|$)/, '').replace(/\n\s+/g, '\n');
}

/** Those of the engine's diagnostics that lie in one file. Lines that follow one may hold its mend. */
function diagnosticsIn(text: string, file: string, doc: Text): Diagnostic[] {
    const pattern = /^\/pack\/(\S+?):(\d+)(?::(\d+))?: (error|warning): (.*(?:\n .*)*)/gm;
    return [...text.matchAll(pattern)].filter(([, name]) => name === file).map(([, , row, column, severity, rest]) => {
        const line = doc.line(Math.min(Math.max(Number(row), 1), doc.lines));
        const start = Math.min(Math.max(Number(column) - 1 || 0, 0), line.length);
        const length = column ? /^[\w."#%-]+/.exec(line.text.slice(start))?.[0].length : undefined;
        return {
            from: line.from + start,
            to: length ? line.from + start + length : line.to,
            severity: severity as 'error' | 'warning',
            message: withoutExcerpt(rest),
        };
    });
}

export class Editor {
    private readonly views = {yaml: new EditorView(), lua: new EditorView()};
    private readonly tabs = FILES.map((file) => button('file', file === 'lua' ? 'Lua' : 'YAML', () => this.turnTo(file)));
    private readonly status = element('pre', {className: 'status', role: 'status'});
    private readonly chips = element('div', {className: 'strip'});
    private text: Pack | null = null;
    private schema: Promise<Schema> | null = null;
    private timer = 0;

    constructor(body: HTMLElement, private readonly engine: Engine, private readonly work: Work) {
        body.append(element('div', {className: 'strip'}, ...this.tabs, this.chips),
                    ...FILES.map((file) => element('div', {className: 'source'}, this.views[file].dom)), this.status);
        this.turnTo('yaml');
        engine.on('offer', () => this.schema = null);
    }

    private turnTo(chosen: keyof Pack): void {
        FILES.forEach((file, index) => {
            (this.views[file].dom.parentElement as HTMLElement).hidden = file !== chosen;
            this.tabs[index].ariaPressed = `${file === chosen}`;
        });
    }

    private extensions(file: keyof Pack): Extension[] {
        const complete: CompletionSource = file === 'lua' ? completeLua : async (context) => completeYaml(context,
            await (this.schema ??= this.engine.call('schema').then((json) => JSON.parse(json) as Schema)));
        return [
            lineNumbers(), history(), EditorView.lineWrapping, EditorView.darkTheme.of(true),
            file === 'lua' ? StreamLanguage.define(lua) : yaml(), syntaxHighlighting(oneDarkHighlightStyle),
            autocompletion({override: [complete], icons: false}),
            keymap.of([{key: 'Tab', run: acceptCompletion}, indentWithTab, ...defaultKeymap, ...historyKeymap]),
            EditorView.contentAttributes.of({'aria-label': `${PACK_FILES[file]}. Escape leaves the editor.`}),
            EditorView.updateListener.of(({docChanged}) => docChanged && this.typed()),
        ];
    }

    /** Takes up the open world's pack. With none, the starter loads, unless a quest is under way. */
    show(): void {
        const {work} = this;
        if (work.draft && work.draft === this.text) return this.showChips();
        const text = this.text = work.draft ?? STARTER;
        for (const file of FILES)
            this.views[file].setState(EditorState.create({doc: text[file], extensions: this.extensions(file)}));
        if (!work.draft && this.engine.offer?.scene.is_quest) return;
        work.draft = text;
        void this.reload();
    }

    private typed(): void {
        this.text = {yaml: this.views.yaml.state.doc.toString(), lua: this.views.lua.state.doc.toString()};
        this.work.edit(this.text);
        clearTimeout(this.timer);
        this.timer = window.setTimeout(() => void this.reload(), RELOAD_MS);
    }

    private ownMaterials(): string[] {
        const materials = this.engine.offer?.materials ?? [];
        return materials.filter(({file}) => file.startsWith('/pack/')).map(({name}) => name);
    }

    private showChips(): void {
        const own = new Set(this.ownMaterials().slice(0, MOST_CHIPS));
        this.chips.replaceChildren(...this.engine.offer?.materials.filter(({name}) => own.has(name))
            .map((material) => materialChip(this.engine, material)) ?? []);
    }

    private async reload(): Promise<void> {
        const {engine, text} = this, before = new Set(this.ownMaterials());
        const {loaded, diagnostics} = await this.work.loadDraft();
        const fresh = this.ownMaterials().find((name) => !before.has(name));
        if (fresh) engine.order('choose_material', fresh);
        engine.emit('edit', undefined);
        if (text !== this.text) return;
        const lines = FILES.flatMap((file) => {
            const view = this.views[file], found = diagnosticsIn(diagnostics, PACK_FILES[file], view.state.doc);
            view.dispatch(setDiagnostics(view.state, found));
            return found.map(({from, message}) => `${PACK_FILES[file]}, line ${view.state.doc.lineAt(from).number}: ${message}`);
        });
        this.status.classList.toggle('bad', !loaded);
        setText(this.status, loaded ? ['Loaded. Draw with it.', ...lines].join('\n') : lines.join('\n') || diagnostics);
        this.showChips();
    }
}
