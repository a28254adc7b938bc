; The effect of --load: 150 particles alive at all times.
version = 1

[emitter embers]
sprite = specks/glow
blend = add
rate = 150
life = 1
speed = 40 220
drag = 0.6
size = 0.6 1.1
alpha = 0:0.2 0.2:0.9 1:0.1
colour = 0:#fff4c0 1:#ff8010
