// PFC_CommonParameterField as a list of common parameters, of which a method may use only the beginning.
using System.Linq;

public class DomainListTests : Suite
{
    static class Methods
    {
        [PFC_CommonParameterField("出招者, 目标, 等级")] public static int All() => 1;
        [PFC_CommonParameterField("出招者，目标")] public static int Both() => 1;
        [PFC_CommonParameterField("出招者")] public static int Caster() => 1;
        [PFC_CommonParameterField("出招者、道具")] public static int Item() => 1;
        [PFC_CommonParameterField("任务")] public static int Quest() => 1;
    }

    static class Parts
    {
        [PFC_CommonParameterField("出招者, 等级")] public static int CasterAndLevel() => 1;
        [PFC_CommonParameterField("目标")] public static int Target() => 1;
        [PFC_CommonParameterField("目标")] public static int TargetAgain() => 1;
    }

    static class Others
    {
        [PFC_CommonParameterField("目标, 出招者")] public static int Swapped() => 1;
        [PFC_CommonParameterField("状态, 持有者, 目标")] public static int Buff() => 1;
    }

    [PFC_Domain("出招者", typeof(Unit), "出招者")]
    static class Declared { }

    public DomainListTests() { Runtime.Add(typeof(Methods)); }

    public void MethodsThatUseTheBeginningOfAListShareItsScripts()
    {
        Equal(2, Run("Caster() + Item()").Value);
        Equal(3, Run("Caster() + Both() + All()").Value);
        Equal("出招者_目标", Runtime.Load("a.pseudo", "Caster(); Both()").Domain);
    }

    public void ListsThatDisagreeStayApart()
    {
        ExpectError("domain", "Both() + Item()");
        ExpectError("domain", "Both() + Quest()");
        ExpectError("domain", "Both()", "出招者");
    }

    public void APartWhosePlacesAreUnknownIsReportedAndSharesWithNoLongerList()
    {
        Runtime.Add(typeof(Parts));
        Runtime.Add(typeof(Others));
        Equal(2, Run("Target() + TargetAgain()").Value);
        Equal(3, Reported.Count(each => each.Message.Contains("declare its domain with PFC_Domain")));
        Reported.Clear();
        foreach (string longer in new[] { "All", "Item", "Swapped", "Buff" })
        {
            foreach (string part in new[] { "Target", "Caster", "CasterAndLevel" })
                ExpectError("domain", $"{longer}() + {part}()");
        }
    }

    public void ADeclaredBeginningIsSure()
    {
        Runtime.AddType(typeof(Declared));
        Runtime.Add(typeof(Others));
        Equal(2, Run("Caster() + Both()", new Unit()).Value);
        ExpectError("domain", "Swapped() + Caster()");
    }

    public void AListThatIsAddedLaterIsReportedToo()
    {
        Run("Caster()");
        Runtime.Add(typeof(Others));
        Run("Swapped()");
        Expect("catalogue", "\"出招者\" is part of \"目标, 出招者\"");
        ExpectError("domain", "Swapped() + Caster()");
    }
}
