// The page's end of the worker: calls by message, and the frames that come back.
import type {Argument} from '../engine/binary';
import type {Call, Reply} from '../worker/main';
import type {Order, Session} from '../worker/session';
import type {Action, Frame, Offer, State, Tool} from '../worker/types';

interface Waiting {
    resolve(value: unknown): void;
    reject(error: Error): void;
}

interface Events {
    frame: Frame;
    /** Content has loaded. */
    offer: Offer;
    /** The visitor may have changed the world. */
    edit: undefined;
    /** Parameters may have gone back to earlier values. */
    rewound: undefined;
    tools: Tool[];
    crash: string;
}

/** Thrown by the calls that a restart cut short. */
export class Stopped extends Error {}

export class Engine {
    actions: Action[] = [];
    state: State | null = null;
    offer: Offer | null = null;
    private worker = this.start();
    private waiting: Waiting[] = [];
    private heardAt = 0;
    private framing = false;
    private readonly events = new EventTarget();

    private start(): Worker {
        const worker = new Worker(new URL('../worker/main.ts', import.meta.url), {type: 'module'});
        worker.onerror = (event) => this.emit('crash', event.message || 'The engine could not be fetched.');
        worker.onmessage = ({data: reply}: MessageEvent<Reply>) => {
            this.heardAt = performance.now();
            if ('value' in reply) this.waiting.shift()?.resolve(reply.value);
            else if (reply.fatal) this.emit('crash', reply.error);
            else this.waiting.shift()?.reject(new Error(reply.error));
        };
        return worker;
    }

    /** Ends the worker, whatever it is doing, and starts one that has no world. */
    restart(): void {
        this.worker.onmessage = null;
        this.worker.terminate();
        this.state = this.offer = null;
        for (const call of this.waiting.splice(0)) call.reject(new Stopped());
        this.worker = this.start();
    }

    /** How long the worker has been at one call. */
    get busyMs(): number {
        return this.waiting.length ? performance.now() - this.heardAt : 0;
    }

    on<Name extends keyof Events>(name: Name, listen: (detail: Events[Name]) => unknown): void {
        this.events.addEventListener(name, (event) => void listen((event as CustomEvent<Events[Name]>).detail));
    }

    emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
        this.events.dispatchEvent(new CustomEvent(name, {detail}));
    }

    call<Method extends keyof Session>(method: Method, ...values: Parameters<Session[Method]>):
        Promise<ReturnType<Session[Method]>> {
        if (!this.waiting.length) this.heardAt = performance.now();
        this.worker.postMessage({method, values} satisfies Call);
        return new Promise((resolve, reject) => this.waiting.push({resolve, reject}));
    }

    order(name: Order, ...values: Argument[]): void {
        void this.call('order', name, ...values);
    }

    action(name: string): Action {
        const found = this.actions.find((action) => action.name === name);
        if (!found) throw new Error(`There is no action ${name}`);
        return found;
    }

    do(name: string): void {
        this.order('do', this.action(name).action);
        if (['undo', 'redo', 'reset', 'step_back'].includes(name)) this.emit('rewound', undefined);
        this.emit('edit', undefined);
    }

    /** Call when content has loaded. */
    async refresh(): Promise<Offer> {
        this.offer = await this.call('offer');
        this.emit('offer', this.offer);
        return this.offer;
    }

    async frame(): Promise<void> {
        const frame = await this.call('frame');
        if (!frame) return;
        this.state = frame.state;
        this.emit('frame', frame);
    }

    /** One frame is asked for at a time, so a slow device slows the clock, and input never queues. */
    run(): void {
        requestAnimationFrame(() => this.run());
        if (this.framing) return;
        this.framing = true;
        void this.frame().finally(() => this.framing = false);
    }
}
