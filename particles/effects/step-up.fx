; A seat's multiplier rises, or its mission is done. It is the same from every side.
version = 1

[emitter hoop]
sprite = specks/hoop
burst = 1
life = 0.45
growth = 0:0.7 0.4:1.7 1:2.1
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 1:#ffd040

[emitter stars]
sprite = specks/star
burst = 12
life = 0.55 0.85
shape = ring 36 44
outward = yes
spread = 10
speed = 260 440
drag = 4
size = 0.6 1.05
angle = 0 72
spin = -240 240
growth = 0:0.4 0.2:1 0.7:1 1:0
colour = 0:#ffffff 0.4:#ffe860 1:#ffa820

[emitter sparkles]
sprite = specks/sparkle
blend = add
rate = 30
duration = 0.35
life = 0.35 0.6
shape = ring 40 100
size = 0.7 1.2
growth = 0:0.2 0.3:1 1:0
colour = #fff4b0
