// Files that leave the page, and files that are picked or dropped on it.
import {PACK_FILES} from '../worker/types';
import {byId, download, element} from './dom';
import {Stopped, type Engine} from './engine';
import {decode} from './link';
import {say, warn} from './notices';
import {messageOf, type Work} from './work';

const PICTURE_WIDTH = 1280, MOST_FILE_BYTES = 64 << 20;

/** As the native program reads it: UTF-8, or UTF-16 with its mark. */
function textOf(bytes: Uint8Array): string {
    const encoding = bytes[0] === 0xFF ? 'utf-16le' : bytes[0] === 0xFE ? 'utf-16be' : 'utf-8';
    return new TextDecoder(encoding, {fatal: true}).decode(bytes);
}

export class Files {
    constructor(private readonly engine: Engine, private readonly work: Work) {
        addEventListener('dragover', (event) => event.preventDefault());
        addEventListener('drop', (event) => {
            if (!event.dataTransfer?.files.length) return;
            event.preventDefault();
            void this.openAll([...event.dataTransfer.files]);
        });
    }

    /** A save only names its packs, so the visitor's goes with it. */
    async save(): Promise<void> {
        const {save, pack} = await this.engine.call('snapshot');
        download(`${this.work.title}.silt`, save);
        if (!pack) return;
        download(PACK_FILES.yaml, pack.yaml);
        if (pack.yaml.includes(PACK_FILES.lua)) download(PACK_FILES.lua, pack.lua);
        say(`Keep ${PACK_FILES.yaml} with the save: it holds your materials.`);
    }

    picture(): void {
        const from = byId<HTMLCanvasElement>('picture');
        const scale = Math.max(1, Math.floor(PICTURE_WIDTH / Math.max(from.width, from.height)));
        const to = element('canvas', {width: from.width * scale, height: from.height * scale}), pen = to.getContext('2d');
        if (pen) pen.imageSmoothingEnabled = this.engine.state?.smooth ?? false;
        pen?.drawImage(from, 0, 0, to.width, to.height);
        to.toBlob((png) => png && download(`${this.work.title}.png`, png));
    }

    async preset(): Promise<void> {
        download(`${this.work.title}.json`, await this.engine.call('preset'));
    }

    pick(): void {
        const input = element('input', {type: 'file', multiple: true});
        input.onchange = () => this.openAll([...input.files ?? []]);
        input.click();
    }

    private async openAll(files: File[]): Promise<void> {
        try {
            await this.open(files);
        } catch (error) {
            if (!(error instanceof Stopped))
                warn('open', `${files.map(({name}) => name).join(', ')} could not be opened`, messageOf(error));
        }
    }

    /** A save may come with its pack. A pack opens on a copy of the world, so that the old one is kept. */
    private async open(files: File[]): Promise<void> {
        const {engine, work} = this;
        if (files.some(({size}) => size > MOST_FILE_BYTES)) throw new Error('A file may be at most 64 MiB.');
        const [shared, save, preset, yaml, lua] = await Promise.all(
            [/\.siltshare$/i, /\.silt$/i, /\.json$/i, /\.ya?ml$/i, /\.lua$/i].map(async (ending) => {
                const file = files.find(({name}) => ending.test(name));
                return file && {name: file.name, bytes: new Uint8Array(await file.arrayBuffer())};
            }));
        const script = lua ? textOf(lua.bytes) : '', text = yaml && textOf(yaml.bytes);
        const pack = text === undefined ? null : {yaml: lua ? text.replaceAll(lua.name, PACK_FILES.lua) : text, lua: script};
        if (shared) {
            await work.open(await decode(shared.bytes));
        } else if (save) {
            await work.open({source: {save: save.bytes}, pack: pack ?? work.pack, title: save.name.replace(/\.silt$/i, '')});
        } else if (yaml && text && /^scene\s*:/m.test(text)) {
            const beside = lua ? {[lua.name]: script} : {};
            await work.open({source: {yaml: text, beside}, pack: null, title: yaml.name.replace(/\.ya?ml$/i, '')});
        } else if (pack) {
            await work.open({source: await engine.call('snapshot'), pack, title: work.title});
        } else if (preset) {
            if (await engine.call('importPreset', preset.bytes)) say('The preset is in force.');
            await engine.refresh();
            engine.emit('edit', undefined);
        } else {
            throw new Error('Silt opens saves (.silt), shared worlds (.siltshare), packs and scenes (.yaml, with ' +
                            'their .lua) and presets (.json).');
        }
    }
}
