; The money toad lands, or begins a new phase: rings on the water, and a spray of coins.
version = 1

[emitter rings]
sprite = specks/ripple
blend = add
rate = 4
duration = 0.8
life = 1.1
growth = 0:1.2 0.4:3.2 1:4.2
alpha = 0:0.9 1:0
colour = #d0ffe8

[emitter coins]
sprite = prize/coin
burst = 26
life = 0.8 1.3
shape = ring 100 180
outward = yes
spread = 30
speed = 400 1000
drag = 3
size = 0.6 1
angle = 0 360
spin = -400 400
growth = 0:0.7 0.35:1.2 1:0.6
alpha = 0:1 0.7:1 1:0

[emitter spray]
sprite = specks/froth
burst = 22
life = 0.6 1
shape = ring 170 200
outward = yes
spread = 14
speed = 300 560
drag = 3.2
size = 0.8 1.3
angle = 0 360
alpha = 0:0.9 1:0
