# Files that the examples of reference pages and of --help read without making them first.
# The test gives a page a copy of each one that it names. See docs/internals/testing-the-manual.md.

# Cambrium
pond.biotope:
	biotope run cambrium --ticks 5000 -o $@
dim.biotope branch.biotope what-if.biotope: pond.biotope
	biotope fork $< --tick 1000 --set sunlight=0.05 --ticks 1000 -o $@
best.xml: pond.biotope
	biotope extract $< --best -o $@
everyone.xml: pond.biotope
	biotope extract $< --all -o $@
adam.xml scout.xml:
	cp samples/cambrium/$@ $@
new.xml: adam.xml
	biotope-inspect $< --weight 'LeftEye.green->MidEngine=4' --save $@
ADAM.cam: adam.xml
	biotope convert $< -o $@
experiment.xml:
	echo '<experiment world="cambrium" ticks="500"><sweep seeds="8"/></experiment>' > $@

# Other worlds
field.biotope:
	biotope run blocks --ticks 3000 -o $@
hunter.xml:
	cp samples/blocks/$@ $@
flock.biotope:
	biotope run boids --ticks 500 -o $@
walk.biotope:
	biotope run sticks --ticks 3000 -o $@
pool.xml walking.gen: walk.biotope
	biotope extract $< --all -o $@
evolution.sim:
	printf 'sim_params:\nEnergy0:50\n\nPopulation:\nenableperf:1\n' > $@
study:
	biotope sweep traffic --vary founders=50,100 --vary lanes=2,3 --seeds 3 --ticks 1200 -o $@
