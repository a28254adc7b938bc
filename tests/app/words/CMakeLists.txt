reef_test(words USES games gfx_fonts reports service words)
