// What the worker tells the page. frontend/app/api.h describes the JSON that it comes from.
import type {Picture, Scene} from '../engine/silt';

export interface Action {
    action: number;
    name: string;
    repeats: boolean;
    label: string;
    icon: string;
    keys: string;
    help: string;
}

export interface Control {
    name: string;
    help: string;
    unit: string;
    type: 'flag' | 'choice' | 'color' | 'integer' | 'number';
    min: number;
    max: number;
    power: number;
    value: number;
    choices?: string[];
}

export interface Parameter extends Control {
    label: string;
    owner: string;
}

export interface Tool {
    name: string;
    help: string;
    icon: string;
    keys: string;
    has_brush: boolean;
    has_material: boolean;
    has_color: boolean;
    options: Control[];
}

export interface Material {
    name: string;
    about: string;
    category: string;
    color: number;
    /** That defines it. */
    file: string;
}

export interface GuidedScene extends Scene {
    steps: {text: string; parameters: string[]; tools: string[]; materials: string[]}[];
}

export interface Mark {
    shape: 'box' | 'circle' | 'crosshair' | 'line';
    at: number[];
    label: string;
}

export interface Quest {
    task: string;
    met: boolean;
    held: number;
    goals: {about: string; figure: string; progress: number | null}[];
}

export interface State {
    unsaved: boolean;
    message: string;
    problem: string;
    problem_title: string;
    tick: number;
    first_tick: number;
    last_tick: number;
    paused: boolean;
    speed: number;
    tool: string;
    material: string;
    brush: number;
    color: number;
    picture: [width: number, height: number];
    place: [x: number, y: number, width: number, height: number];
    stale: boolean;
    cell: string;
    field: string;
    rate: number;
    tick_seconds: number;
    smooth: boolean;
    selected: boolean;
    recent: string[];
    marks: Mark[];
    quest?: Quest;
}

export interface Frame {
    state: State;
    /** Null if it has not changed. */
    picture: Picture | null;
    autosaveIsDue: boolean;
}

/** What the open world offers. It changes only when content loads. */
export interface Offer {
    scene: GuidedScene;
    tools: Tool[];
    materials: Material[];
    takesHands: boolean;
}

/** The visitor's own content. */
export interface Pack {
    yaml: string;
    lua: string;
}

/** The room for the world, in points. */
export interface Area {
    width: number;
    height: number;
    density: number;
    isPhone: boolean;
}

/** A bundled scene's name, a scene's YAML with the scripts beside it, or a save. */
export type Source = {scene: string} | {yaml: string; beside: Record<string, string>} | {save: Uint8Array};

export const PACK_FILES: Pack = {yaml: 'mine.yaml', lua: 'mine.lua'};
export const FIRST_SCENE = 'volcano';
