<population version="1"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:noNamespaceSchemaLocation="sticks.xsd">
  <creature world="sticks" name="Walker">
    <origin seed="7" tick="103" id="15" generation="1" genotype="8"/>
    <state fitness="0.006573758089965062" instances="1" lifespan="40" velocity="0.006573758089965062" distance="0.2629503235986025" height="0.7919341304730343" vertical-velocity="0.014036843973765166" parts="11" joints="10" neurons="4" connections="2"/>
    <genotype encoding="f1">(RRlX(lX,),X[Sin,f0:0.1][Sin,f0:0.1,t:4.712]MX[|,-2:0.2][@,-2:0.06](RRlX(lX,),,rrlX(,lX)),rrlQX(,lX))</genotype>
  </creature>
  <creature world="sticks" name="Walker">
    <origin seed="7" tick="402" id="38" generation="5" genotype="28"/>
    <state fitness="0.018890364113373297" instances="1" lifespan="40" velocity="0.018890364113373297" distance="0.7556145645349319" height="1.4974677982988707" vertical-velocity="0.0222401619084653" parts="11" joints="10" neurons="3" connections="2"/>
    <genotype encoding="f1">(RRlXq(lX,),X[Sin,f0:0.1]MX[|,-1:0.2][@,-2:1.627](RXRlX(lX,),,rrlX(,l)),rrlX(,(lX,)))</genotype>
  </creature>
  <creature world="sticks" name="Walker">
    <origin seed="7" tick="403" id="39" generation="3" genotype="29"/>
    <state fitness="0.013156858862935647" instances="1" lifespan="40" velocity="0.013156858862935647" distance="0.5262743545174259" height="1.138318671688618" vertical-velocity="0.02267014298792131" parts="11" joints="10" neurons="3" connections="2"/>
    <genotype encoding="f1">(RRlX(lX,),X[Sin,f0:0.1]MX[|,-1:-1.294][@,-2:1.627](RRlX(lX,),,rrX(,lX)),rrlX(,lX))</genotype>
  </creature>
  <creature world="sticks" name="Walker">
    <origin seed="7" tick="405" id="40" generation="5" genotype="30"/>
    <state fitness="0.011007252297321834" instances="1" lifespan="40" velocity="0.011007252297321834" distance="0.4402900918928734" height="1.2784901124940862" vertical-velocity="0.024826573731943573" parts="11" joints="10" neurons="3" connections="2"/>
    <genotype encoding="f1">(RRlXq(lX,),X[Sin,f0:0.1]M[|,-1:0.2][@,-2:1.627](RXRlX(lX,),,rrlX(,lX)),rrlX(,(lX,)))</genotype>
  </creature>
  <creature world="sticks" name="Walker">
    <origin seed="7" tick="452" id="42" generation="5" genotype="32"/>
    <state fitness="0.005127206063383257" instances="1" lifespan="40" velocity="0.005127206063383257" distance="0.20508824253533026" height="0.8101564850710037" vertical-velocity="0.015998194270167142" parts="12" joints="11" neurons="3" connections="2"/>
    <genotype encoding="f1">(RRlX(lX,),X[Sin,f0:0.362]X[|,-1:0.2][@,-2:1.627](RXRlX(lX,),,rrlX(,lX)),rrlX(,(lX,)))</genotype>
  </creature>
  <creature world="sticks" name="Walker">
    <origin seed="7" tick="502" id="46" generation="4" genotype="35"/>
    <state fitness="0.014977906382133149" instances="1" lifespan="40" velocity="0.014977906382133149" distance="0.599116255285326" height="1.1011204430953403" vertical-velocity="0.02304054780197213" parts="12" joints="11" neurons="3" connections="2"/>
    <genotype encoding="f1">(RRlX(lX,),X[Sin,f0:0.1]MX[|,-1:-1.294][@,-2:1.627](RRlX(lX,X),,rrX(,lX)),rrlX(,lX))</genotype>
  </creature>
  <creature world="sticks" name="Walker">
    <origin seed="7" tick="505" id="48" generation="6" genotype="37"/>
    <state fitness="0.02061183955652301" instances="1" lifespan="40" velocity="0.02061183955652301" distance="0.8244735822609205" height="1.872566432318305" vertical-velocity="0.03381508482748445" parts="11" joints="10" neurons="3" connections="2"/>
    <genotype encoding="f1">(RRlXq(lX,),X[Sin,f0:0.1]MX[|,-1:0.2][@,-2:1.627,p:0.991](RXRlX(lX,),,rrlX(,l)),rrlX(,(lX,)))</genotype>
  </creature>
  <creature world="sticks" name="Walker">
    <origin seed="7" tick="506" id="49" generation="6" genotype="38"/>
    <state fitness="0.013472933645229099" instances="1" lifespan="40" velocity="0.013472933645229099" distance="0.538917345809164" height="1.285161922034956" vertical-velocity="0.021049578379520574" parts="10" joints="9" neurons="3" connections="2"/>
    <genotype encoding="f1">(RRlXq(lX,),X[Sin,f0:0.1]M[|,-1:0.2][@,-2:1.627](RXRlX(lX,),,rrlX(,l)),rrlX(,(lX,)))</genotype>
  </creature>
</population>
