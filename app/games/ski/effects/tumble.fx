; A skier falls in the snow.
version = 1

[emitter snow]
sprite = specks/puff
burst = 18
life = 0.5 0.9
shape = ring 14 34
outward = yes
speed = 120 340
drag = 4.5
size = 1 2.4
growth = 0:0.6 0.3:1 1:0.4
alpha = 0:1 0.7:0.9 1:0

[emitter stars]
sprite = specks/star
delay = 0.15
burst = 6
life = 0.7 1
speed = 140 240
drag = 3
size = 0.45 0.7
spin = -300 300
growth = 0:0.2 0.2:1 0.8:1 1:0
colour = #ffc818
