// Serves a built folder on loopback, and prints the address. Usage: serve.js FOLDER
import {preview} from 'vite';

const server = await preview({configFile: false, logLevel: 'warn', appType: 'mpa', build: {outDir: process.argv[2]},
                              preview: {host: '127.0.0.1', port: 8417, cors: false}});
console.log(`Silt is at ${server.resolvedUrls?.local[0]}`);
