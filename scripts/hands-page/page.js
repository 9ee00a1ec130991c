// Runs the tracker on the camera's frames, shows what it finds, and posts the landmarks.
'use strict';

const [button, status, view, video] =
    ['switch', 'status', 'view', 'video'].map((id) => document.getElementById(id));
const COUNTS = ['No hand is in view.', 'One hand is in view.', 'Two hands are in view.'];
const TROUBLES = {
    NotAllowedError: 'The browser was not allowed to use the camera.',
    NotFoundError: 'There is no camera.',
    NotReadableError: 'Another program is using the camera.',
};
// In Silt's own page this is a frame, and the landmarks go to that page.
const FRAMED = parent !== window;
const FRAME_MS = 1000 / 30;
document.body.classList.toggle('framed', FRAMED);

let tracker = null;
let found = [];
let wanted = false;

function say(text) {
    if (status.textContent !== text) status.textContent = text;
}

// Mirrored, so that a hand that moves to its owner's right does so on the screen.
async function openTracker() {
    const hands = new Hands({locateFile: (name) => `tracker/${name}`});
    hands.setOptions({selfieMode: true, maxNumHands: 2, modelComplexity: 0});
    hands.onResults((results) => {
        found = (results.multiHandLandmarks ?? []).slice(0, 2);
    });
    await hands.initialize();
    return hands;
}

function show() {
    const pen = view.getContext('2d');
    [view.width, view.height] = [video.videoWidth, video.videoHeight];
    pen.setTransform(-1, 0, 0, 1, view.width, 0);
    pen.drawImage(video, 0, 0);
    pen.resetTransform();
    Object.assign(pen, {strokeStyle: '#7cc4ff', lineWidth: 3, lineCap: 'round'});
    for (const hand of found)
        for (const bone of HAND_CONNECTIONS) {
            pen.beginPath();
            for (const joint of bone) pen.lineTo(hand[joint].x * view.width, hand[joint].y * view.height);
            pen.stroke();
        }
}

async function post(hands) {
    const body = JSON.stringify({
        aspect: video.videoWidth / video.videoHeight || 1,
        hands: hands.map((hand) => hand.map(({x, y, z}) => [x, y, z])),
    });
    if (FRAMED) {
        parent.postMessage(body, location.origin);
        await new Promise((resume) => setTimeout(resume, FRAME_MS));
        return;
    }
    const response = await fetch('landmarks', {method: 'POST', body}).catch(() => null);
    if (!response || response.status === 403) throw new Error('scripts/hands has stopped.');
}

async function track(camera) {
    video.srcObject = camera;
    await video.play();
    say('Loading the tracker.');
    tracker ??= await openTracker();
    while (wanted && camera.active) {
        await tracker.send({image: video});
        show();
        say(COUNTS[found.length]);
        await post(found);
    }
    await post([]);
}

// However it ends, the camera is let go.
async function run() {
    let camera = null;
    let trouble = '';
    wanted = true;
    button.textContent = 'Stop the camera';
    say('Asking for the camera.');
    try {
        camera = await navigator.mediaDevices.getUserMedia({video: {width: 640, height: 480}});
        await track(camera);
    } catch (error) {
        trouble = `${TROUBLES[error.name] ?? error.message} `;
    }
    camera?.getTracks().forEach((feed) => feed.stop());
    view.getContext('2d').clearRect(0, 0, view.width, view.height);
    wanted = button.disabled = false;
    button.textContent = 'Start the camera';
    say(`${trouble}The camera is off.`);
}

button.addEventListener('click', () => {
    if (!wanted) return run();
    wanted = false;
    button.disabled = true;
});
