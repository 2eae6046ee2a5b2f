// PFC_CommonParameterField as a list of common parameters, of which a method may use only a part.
public class DomainListTests : Suite
{
    static class Methods
    {
        [PFC_CommonParameterField("施法者, 目标, 等级")] public static int All() => 1;
        [PFC_CommonParameterField("施法者，目标")] public static int Both() => 1;
        [PFC_CommonParameterField("施法者")] public static int Caster() => 1;
        [PFC_CommonParameterField("施法者、等级")] public static int CasterAndLevel() => 1;
        [PFC_CommonParameterField("目标")] public static int Target() => 1;
        [PFC_CommonParameterField("施法者, 道具")] public static int Item() => 1;
        [PFC_CommonParameterField("目标, 施法者")] public static int Swapped() => 1;
        [PFC_CommonParameterField("任务")] public static int Quest() => 1;
    }

    public DomainListTests() { Runtime.Add(typeof(Methods)); }

    public void MethodsThatUseAPartOfAListShareItsScripts()
    {
        Equal(2, Run("Both() + Caster()").Value);
        Equal(2, Run("Caster() + Item()").Value);
        Equal(5, Run("Caster() + Target() + CasterAndLevel() + Both() + All()").Value);
        Equal("施法者_目标", Runtime.Load("a.pseudo", "Caster(); Both()").Domain);
        True(!Runtime.Load("a.pseudo", "Target()", "目标").HasErrors);
    }

    public void ListsThatDisagreeStayApart()
    {
        foreach (string other in new[] { "Item", "Swapped", "Quest" })
            ExpectError("domain", $"Both() + {other}()");
        ExpectError("domain", "CasterAndLevel() + Quest()");
        ExpectError("domain", "Both()", "施法者");
    }
}
