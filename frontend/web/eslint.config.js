// The linter's rules. scripts/web runs it from the top of the checkout.
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default [
    js.configs.recommended,
    ...typescript.configs.recommended.map((config) => ({...config, files: ['**/*.ts']})),
    {files: ['**/*.js', 'scripts/hands'], languageOptions: {globals: {...globals.browser, ...globals.node}}},
    {files: ['**/offline.js'], languageOptions: {globals: globals.serviceworker}},
    {files: ['scripts/hands-page/*.js'], languageOptions: {globals: {Hands: 'readonly', HAND_CONNECTIONS: 'readonly'}},
     rules: {'no-redeclare': ['error', {builtinGlobals: false}]}},
];
