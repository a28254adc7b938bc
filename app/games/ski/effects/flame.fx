; The rocket on a skier's back.
version = 1

[emitter smoke]
sprite = specks/puff
rate = 30
life = 0.2 0.26
direction = 90
spread = 36
speed = 420 520
size = 1 1.4
growth = 0:0.5 1:1.7
alpha = 0:0 0.4:0.8 1:0

[emitter fire]
sprite = specks/puff
rate = 110
life = 0.12 0.2
direction = 90
spread = 14
speed = 380 520
size = 1 1.4
growth = 0:0.8 0.3:1.1 1:0.2
colour = 0:#fff8a0 0.35:#ffb020 1:#ff3810

[emitter sparks]
sprite = specks/star
rate = 14
life = 0.18 0.26
direction = 90
spread = 80
speed = 300 480
size = 0.2 0.35
colour = #ffa018
