#!/usr/bin/env node
import { entries } from '../index.js';
await entries['actions/drift']();
