const { default: Server } = require("@musistudio/llms");

new Server({ jsonPath: process.argv[2], logger: false }).start();
