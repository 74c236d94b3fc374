<script setup>
import { ref } from 'vue';

const rules = { start: { head: { x: 5, y: 2 } }, foodAt: [{ x: 5, y: 1 }], seed: 1 };
const score = ref();
</script>

<template>
  <snake-game
    theme="neon"
    modes="gates"
    storage-key="snake"
    sound
    :rules="rules"
    @gameover="score = $event.detail.score"
  />
  <output>{{ score }}</output>
</template>
