; The shark arrives, or begins a new phase: a bow wave, and slashes of gold.
version = 1

[emitter bow]
sprite = specks/ring
burst = 1
life = 0.55
growth = 0:0.7 0.4:2.2 1:2.9
alpha = 0:1 0.5:0.7 1:0
colour = #d8f8ff

[emitter wave]
sprite = specks/froth
burst = 44
life = 0.7 1
shape = ring 100 120
outward = yes
spread = 6
speed = 620 720
drag = 2.8
size = 0.8 1.2
angle = 0 360
growth = 0:0.5 0.3:1 1:1.2
alpha = 0:1 0.6:0.9 1:0

[emitter slashes]
sprite = specks/streak
burst = 22
rate = 30
duration = 0.5
life = 0.3 0.5
shape = ring 80 160
outward = yes
spread = 4
speed = 900 1400
drag = 2.5
size = 1.2 1.9
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#fff8c0 0.3:#ffd020 1:#ff8010

[emitter bubbles]
sprite = specks/bubble
burst = 30
life = 0.9 1.6
shape = ring 40 200
outward = yes
spread = 40
speed = 120 500
drag = 2.4
size = 0.5 1.2
alpha = 0:1 0.6:0.9 1:0
