; The bomb that clears the table. A ring as wide as the table would cost too many pixels, so
; beyond the first one the shock is a circle of streaks.
version = 1

[emitter shock]
sprite = specks/ring
blend = add
burst = 1
life = 0.22
growth = 0:0.3 1:2.1
alpha = 0:1 0.7:0.9 1:0
colour = #fff0c8

[emitter flash]
sprite = specks/glow
blend = add
burst = 1
life = 0.16
size = 11
alpha = 0:1 1:0
colour = #fff0c0

[emitter fireball]
sprite = specks/puff
burst = 12
life = 0.4 0.7
speed = 100 800
drag = 4
size = 0.8 1.2
angle = 0 360
spin = -90 90
growth = 0:0.5 0.4:1 1:1
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#fff0c0 0.7:#ff8040 1:#401828

[emitter front]
sprite = specks/streak
blend = add
delay = 0.16
burst = 150
life = 0.62
shape = ring 215 220
outward = yes
spread = 0
speed = 1500
size = 0.9 1.5
angle = 90
align = yes
growth = 0:0.7 1:1.5
alpha = 0:1 0.8:0.9 1:0
colour = 0:#ffffff 1:#ffd890

[emitter fire-ring]
sprite = specks/puff
delay = 0.2
burst = 40
life = 0.6 0.8
shape = ring 150 170
outward = yes
spread = 0
speed = 1150 1400
drag = 0.8
size = 0.55 0.8
angle = 0 360
spin = -200 200
growth = 0:0.5 0.5:1 1:1.1
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#fff0c0 0.7:#ff8040 1:#401828

[emitter aftershocks]
sprite = specks/puff
delay = 0.6
rate = 46
duration = 0.8
life = 0.35 0.5
shape = box 1700 900
size = 0.9 1.4
angle = 0 360
spin = -120 120
growth = 0:0.3 0.3:0.9 1:1.1
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#fff0c0 0.7:#ff8040 1:#401828

[emitter sparks]
sprite = specks/streak
blend = add
burst = 50
life = 0.5 1
speed = 500 2000
drag = 2
size = 0.6 1.2
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 0.4:#ffe060 1:#ff8010

[emitter bubbles]
sprite = specks/bubble
delay = 0.4
rate = 160
duration = 0.9
life = 0.8 1.4
shape = box 1800 1000
outward = yes
spread = 40
speed = 60 240
drag = 1.5
size = 0.4 1.2
alpha = 0:0 0.2:1 0.7:0.8 1:0
