// Makes elements. Text always goes in as text, since content may be a stranger's.

const LONGEST_TEXT = 5000;

type Child = Node | string | null | false | undefined;

export function clip(text: string): string {
    return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]> = {}, ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const made = Object.assign(document.createElement(tag), properties);
    for (const child of children) if (child) made.append(typeof child === 'string' ? clip(child) : child);
    return made;
}

export function svg(tag: string, attributes: Record<string, string | number>): SVGElement {
    const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
    return made;
}

export function byId<Found extends Element = HTMLElement>(id: string): Found {
    return document.getElementById(id) as Element as Found;
}

/** Leaves the same text alone, so that a screen reader does not say it again. */
export function setText(node: Node, text: string): void {
    if (node.textContent !== clip(text)) node.textContent = clip(text);
}

/** Gives a function that calls `show` only when its value differs from the last. */
export function whenChanged<Value>(show: (value: Value) => void): (value: Value) => void {
    let last: string | null = null;
    return (value) => {
        const text = JSON.stringify(value);
        if (text !== last) show(value);
        last = text;
    };
}

/** "gas_diffusion" as "Gas diffusion". */
export function label(name: string): string {
    return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

export function cssColor(color: number): string {
    return `#${(color & 0xFFFFFF).toString(16).padStart(6, '0')}`;
}

export function download(name: string, content: BlobPart): void {
    const href = URL.createObjectURL(new Blob([content]));
    element('a', {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function paint(canvas: HTMLCanvasElement,
                      picture: {width: number; height: number; data: Uint8ClampedArray<ArrayBuffer>}): void {
    const {width, height, data} = picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
    canvas.getContext('2d', {alpha: false})?.putImageData(new ImageData(data, width, height), 0, 0);
}
