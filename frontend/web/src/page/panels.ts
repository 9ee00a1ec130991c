// The tabs, and the panel that they open: beside the world on a wide screen, under it on a phone.
import {byId, element} from './dom';
import type {Engine} from './engine';
import {button} from './icons';

export interface Panel {
    name: string;
    icon: string;
    body: HTMLElement;
    /** Called each time that it comes into view. */
    show?(): unknown;
    hide?(): void;
    showsParameters?: boolean;
}

const WIDE = matchMedia('(min-width: 960px) and (min-height: 560px)');

export class Panels {
    private readonly tabs = new Map<Panel, HTMLButtonElement>();
    private shown?: Panel;

    constructor(private readonly engine: Engine) {}

    add(...panels: Panel[]): void {
        for (const panel of panels) {
            const tab = button(panel.icon, panel.name, () => panel === this.shown ? this.putAway() : this.open(panel.name));
            tab.ariaExpanded = 'false';
            this.tabs.set(panel, tab);
            byId('tabs').append(tab);
            byId('panel').append(element('section', {ariaLabel: panel.name, hidden: true}, panel.body));
        }
        addEventListener('keydown', (event) => {
            if (event.key !== 'Escape' || event.defaultPrevented) return;
            this.putAway();
            byId('stage').focus();
        });
        WIDE.onchange = () => this.shown ?? this.openIfWide(panels[0].name);
    }

    /** With '', closes it. */
    open(name: string): void {
        this.shown?.hide?.();
        this.shown = [...this.tabs.keys()].find((panel) => panel.name === name);
        for (const [panel, tab] of this.tabs) {
            tab.ariaExpanded = `${panel === this.shown}`;
            (panel.body.parentElement as HTMLElement).hidden = panel !== this.shown;
        }
        document.body.dataset.panel = this.shown?.name ?? '';
        this.refresh();
    }

    refresh(): void {
        if (this.engine.offer) this.shown?.show?.();
    }

    refreshValues(): void {
        if (this.shown?.showsParameters) this.refresh();
    }

    /** Closes it where it takes the world's room. */
    putAway(): void {
        if (!WIDE.matches) this.open('');
    }

    openIfWide(name: string): void {
        if (WIDE.matches) this.open(name);
    }
}
