; A bomb that reaches 300 pixels.
version = 1

[emitter fire]
sprite = specks/puff
burst = 20
life = 0.45 0.85
speed = 100 1200
drag = 5.5
size = 0.7 1.05
angle = 0 360
spin = -90 90
growth = 0:0.5 0.3:1 1:1.15
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#fff0c0 0.7:#ff8040 1:#401828

[emitter shock]
sprite = specks/ring
blend = add
burst = 1
life = 0.32
growth = 0:0.3 0.4:1.7 1:2.35
alpha = 0:1 0.6:0.8 1:0
colour = 0:#ffffff 1:#ffb050

[emitter flash]
sprite = specks/glow
blend = add
burst = 1
life = 0.18
size = 13
alpha = 0:1 1:0
colour = #fff0c0

[emitter sparks]
sprite = specks/streak
blend = add
burst = 26
life = 0.3 0.6
speed = 700 1400
drag = 4
size = 0.6 1.2
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010

[emitter bubbles]
sprite = specks/bubble
delay = 0.15
burst = 30
life = 0.7 1.4
shape = ring 30 200
outward = yes
spread = 40
speed = 60 300
drag = 2.5
size = 0.4 1.1
alpha = 0:0 0.2:1 0.7:0.8 1:0
