// Completion: for YAML from the engine's JSON Schema, and for Lua from silt.d.lua.
import type {Completion, CompletionContext, CompletionResult} from '@codemirror/autocomplete';
import {ensureSyntaxTree} from '@codemirror/language';
import declarations from '../../../../scripts/hooks/silt.d.lua?raw';

export interface Schema {
    $ref?: string;
    definitions?: Record<string, Schema>;
    description?: string;
    type?: string | string[];
    properties?: Record<string, Schema>;
    additionalProperties?: Schema | boolean;
    items?: Schema | Schema[];
    anyOf?: Schema[];
    enum?: unknown[];
    const?: unknown;
}

/** Every form that a value may take. A list stands for its items too, since one item may stand for a list. */
function formsOf(schema: Schema, root: Schema, seen = new Set<Schema>()): Schema[] {
    if (seen.has(schema)) return [];
    seen.add(schema);
    const named = root.definitions?.[schema.$ref?.split('/').pop() ?? ''];
    const parts = [named ?? [], schema.anyOf ?? [], schema.items ?? []].flat();
    return [schema, ...parts.flatMap((part) => formsOf(part, root, seen))];
}

function formsAt(path: string[], root: Schema): Schema[] {
    return path.reduce((forms, key) => forms.flatMap(({properties = {}, additionalProperties: others}) => {
        const member = Object.hasOwn(properties, key) ? properties[key] : others;
        return typeof member === 'object' ? formsOf(member, root) : [];
    }), [root]);
}

/** The keys that lead to a place. Text that is half typed does not parse, so block maps go by indentation. */
function pathTo({state}: CompletionContext, at: number): {path: string[]; isValue: boolean} {
    const line = state.doc.lineAt(at), path: string[] = [];
    const indentOf = (text: string): number => /^[ -]*/.exec(text)?.[0].length ?? 0;
    const before = line.text.slice(0, at - line.from);
    for (let number = line.number - 1, indent = indentOf(before); number > 0 && indent > 0; number--) {
        const {text} = state.doc.line(number), key = /^[ -]*([\w.]+):/.exec(text)?.[1];
        if (!key || indentOf(text) >= indent) continue;
        path.unshift(key);
        indent = indentOf(text);
    }
    // One level for each bracket that is open on this line, with the key that is waiting for its value.
    const levels: {key?: string; isList: boolean}[] = [{isList: false}];
    for (const [token, key] of before.replace(/"[^"]*"/g, '').matchAll(/([\w.]+): |[[\]{},]/g)) {
        const level = levels[levels.length - 1];
        if (key || token === ',' && levels.length > 1) level.key = key;
        else if ('[{'.includes(token)) levels.push({isList: token === '['});
        else if (levels.length > 1) levels.pop();
    }
    const {key, isList} = levels[levels.length - 1];
    return {path: [...path, ...levels.flatMap((level) => level.key ?? [])], isValue: isList || key !== undefined};
}

export function completeYaml(context: CompletionContext, root: Schema): CompletionResult | null {
    const word = context.matchBefore(/[\w.]*/);
    const node = ensureSyntaxTree(context.state, context.pos)?.resolveInner(context.pos, -1);
    if (!word || !word.text && !context.explicit || /Comment|Quoted/.test(node?.name ?? '')) return null;
    const {path, isValue} = pathTo(context, word.from), options = new Map<string, Completion>();
    for (const form of formsAt(path, root)) {
        const flags = form.type === 'boolean' ? [true, false] : [];
        if (isValue)
            for (const value of [...form.enum ?? [], ...form.const ? [form.const] : [], ...flags])
                options.set(String(value), {label: String(value)});
        else
            for (const [key, member] of Object.entries(form.properties ?? {}))
                if (key !== '<<') options.set(key, {label: key, apply: `${key}: `, info: member.description});
    }
    return {from: word.from, options: [...options.values()], validFor: /^[\w.]*$/};
}

const LUA_FUNCTIONS = [...declarations.matchAll(/^function (\w+)[.:](\w+)(\(.*?\))/gm)];
const LUA_FIELDS = [...declarations.matchAll(/^---@field (\w+)/gm)];

export function completeLua(context: CompletionContext): CompletionResult | null {
    const word = context.matchBefore(/\w+[.:]\w*/);
    if (!word) return null;
    const [owner, start] = word.text.split(/[.:]/), isSilt = owner === 'silt';
    const options: Completion[] = LUA_FUNCTIONS.filter(([, of]) => (of === 'silt') === isSilt)
        .map(([, , label, detail]) => ({label, detail}));
    if (!isSilt) options.push(...LUA_FIELDS.map(([, label]) => ({label})));
    return {from: word.to - start.length, options, validFor: /^\w*$/};
}
