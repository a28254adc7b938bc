; Living lights, and embers from the vents round the edge.
version = 1

[emitter lights]
sprite = specks/glow
blend = add
rate = 7
life = 4 7
shape = box 1920 1080
speed = 4 18
size = 0.25 0.7
alpha = 0:0 0.3:0.85 0.7:0.85 1:0
colour = #40e0ff

[emitter snow]
sprite = specks/glow
blend = add
rate = 4
life = 4 7
shape = box 1920 1080
speed = 4 18
size = 0.2 0.45
alpha = 0:0 0.3:0.6 0.7:0.6 1:0
colour = #b090ff

[emitter embers]
sprite = specks/glow
blend = add
rate = 14
life = 2 3.5
shape = ring 680 1040
speed = 15 50
tangential = -12 12
size = 0.2 0.5
alpha = 0:0 0.15:1 0.6:0.8 1:0
colour = 0:#ffe090 0.4:#ff7020 1:#c01810
